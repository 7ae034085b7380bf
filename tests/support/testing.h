/* testing.h: cmocka, with the headers that it needs before it. Include it after the product's
 * headers: cmocka has a fail() of its own, which gives way to the product's. */
#ifndef SUPPORT_TESTING_H
#define SUPPORT_TESTING_H

#include <setjmp.h>
#include <stdarg.h>
#include <stddef.h>
#include <stdint.h>
#include <stdlib.h>

#include <cmocka.h>

#undef fail
#undef fail_msg
#define fail_msg(...) \
    (print_error(__VA_ARGS__), print_error("\n"), _fail(__FILE__, __LINE__), abort())

/* cmocka leaves a failed test by longjmp, which the static analyser cannot see. */
#undef assert_non_null
#define assert_non_null(pointer) ((pointer) ? (void)0 : fail_msg("%s is NULL", #pointer))

#define TEST(name) static void name(void **state __attribute__((unused)))

#endif
