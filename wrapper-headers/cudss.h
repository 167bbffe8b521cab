#include <cudss.h>
