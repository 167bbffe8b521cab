// The real type is a C++ class. Only its storage matters here; the ABI check compares the two.
#pragma once
struct __nv_bfloat16 {
    unsigned short __x;
};
