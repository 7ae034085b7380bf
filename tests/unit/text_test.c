/* UTF-8: stepping over characters and writing them, against the compiler's own encoding. */
#include <uchar.h>

#include "base/text.h"
#include "support/testing.h"

/* Characters near both ends of each length. */
#define SAMPLE "\x01\x7f\u00a0\u07ff\u0800\uffff\U00010000\U0010ffff"

TEST(characters_are_read_and_written_as_the_compiler_has_them)
{
    static const char bytes[] = SAMPLE;
    static const char32_t codes[] = U"" SAMPLE;
    struct text written = {0};
    const char *at = bytes;
    for (const char32_t *code = codes; *code; code++) {
        const char *start = at;
        assert_int_equal(utf8_next(&at), *code);
        assert_ptr_equal(utf8_previous(bytes, at), start);
        text_add_character(&written, *code);
    }
    assert_string_equal(written.bytes, bytes);
    assert_int_equal(utf8_next(&at), 0);
    assert_ptr_equal(at, bytes + written.length);
    assert_ptr_equal(utf8_previous(bytes, bytes), bytes);
    text_free(&written);
}

TEST(bytes_that_are_not_utf8_are_stepped_over_one_at_a_time)
{
    /* An overlong slash, half a surrogate pair, and a character that is cut short. */
    static const char bytes[] = "\xc0\xaf\xed\xa0\x80\xe2\x80";
    for (const char *at = bytes, *start = at; *at; start = at) {
        assert_int_equal(utf8_next(&at), 0xfffd);
        assert_ptr_equal(at, start + 1);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(characters_are_read_and_written_as_the_compiler_has_them),
        cmocka_unit_test(bytes_that_are_not_utf8_are_stepped_over_one_at_a_time),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
