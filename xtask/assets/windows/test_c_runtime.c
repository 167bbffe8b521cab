// The least of Microsoft's C runtime that Rust's standard library and NVIDIA's objects link to. It is only fit for
// tests: it has no stack protection and no control flow guard. MinGW's GCC compiles it.
#include <stddef.h>
#include <stdint.h>

#define IN_SECTION(name) __attribute__((section(name), used))

typedef void (*Function)(void);

// These three come from ucrtbase.dll and from the program.
void exit(int status);
int _crt_atexit(Function function);
int main(int count, char **arguments);

// The linker sorts the sections of one name by what follows the `$`, so each pair below encloses a table that the
// other objects fill.
IN_SECTION(".CRT$XCA") static const Function before_constructors = NULL;
IN_SECTION(".CRT$XCZ") static const Function after_constructors = NULL;
IN_SECTION(".CRT$XLA") static const Function before_thread_callbacks = NULL;
IN_SECTION(".CRT$XLZ") static const Function after_thread_callbacks = NULL;
IN_SECTION(".tls") static char before_thread_locals = 0;
IN_SECTION(".tls$ZZZ") static char after_thread_locals = 0;

// The entry point. Rust asks the system for its arguments, so `main` needs none.
void mainCRTStartup(void) {
    // It is volatile, or the compiler may assume that it never leaves the first object.
    for (const Function *volatile next = &before_constructors; next < &after_constructors; next++) {
        if (*next) (*next)();
    }
    exit(main(0, NULL));
}

int atexit(Function function) { return _crt_atexit(function); }

// The linker makes `_tls_used` the program's IMAGE_TLS_DIRECTORY, by which the system sets up each thread.
uint32_t _tls_index;
const struct {
    char *start, *end;
    uint32_t *index;
    const Function *callbacks;
    uint32_t zero_fill, characteristics;
} _tls_used = {&before_thread_locals, &after_thread_locals, &_tls_index, &before_thread_callbacks + 1, 0, 0};

// Code with floating point refers to the first, and a panic's type to the second. Nothing reads them.
int _fltused;
void *type_info_vtable __asm__("\"??_7type_info@@6B@\"");

// NVIDIA's objects are compiled with /GS, which checks this number on the stack, and with /guard:cf.
uintptr_t __security_cookie = 1;

// Its handler of exceptions has nothing to check either.
int __GSHandlerCheck(void) {
    enum { CONTINUE_SEARCH = 1 };
    return CONTINUE_SEARCH;
}

// The callers of these expect their registers to be kept, which a C function does not promise.
__asm__(
    ".text\n"
    ".globl __security_check_cookie\n"
    "__security_check_cookie: ret\n"
    // It would touch each page of a large frame. Wine commits a thread's whole stack at the start.
    ".globl __chkstk\n"
    "__chkstk: ret\n"
    ".globl call_unchecked\n"
    "call_unchecked: jmp *%rax\n");

void call_unchecked(void);
const Function __guard_dispatch_icall_fptr = call_unchecked;
