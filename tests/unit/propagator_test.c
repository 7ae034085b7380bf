/* The engine's side of propagator.h, driven by a rule that exact cover does not know: of some
 * switches, at most so many are on. */
#include <signal.h>
#include <sys/wait.h>
#include <unistd.h>

#include "base/memory.h"
#include "base/random.h"
#include "dlx/dlx.h"
#include "support/testing.h"

enum { SWITCHES = 10, CLASHES = 8 };

struct at_most {
    struct dlx_propagator propagator;
    int most, heard[SWITCHES], count;
    bool lies; /* It gives a reason that does not hold. */
};

static dlx_choice on(int number)
{
    return 2 * number;
}

static void hear(struct dlx_propagator *self, struct dlx *dlx, int number)
{
    struct at_most *rule = (struct at_most *)self;
    rule->heard[rule->count++] = number;
    unsigned heard = 0;
    dlx_open_reason(dlx);
    for (int i = 0; i < rule->count; i++) {
        /* All that was heard and not rewound must still hold, and nothing is heard twice. */
        assert_true(dlx_holds(dlx, dlx_taken(on(rule->heard[i]))));
        assert_false(heard >> rule->heard[i] & 1);
        heard |= 1U << rule->heard[i];
        dlx_because(dlx, (rule->lies ? dlx_dropped : dlx_taken)(on(rule->heard[i])));
    }
    for (int other = 0; rule->count == rule->most && other < SWITCHES; other++)
        if (!(heard >> other & 1))
            dlx_conclude(dlx, dlx_dropped(on(other)));
}

static void rewind_to(struct dlx_propagator *self, int count)
{
    struct at_most *rule = (struct at_most *)self;
    rule->count = MIN(rule->count, count);
}

static void release(struct dlx_propagator *self)
{
    free(self);
}

static struct dlx *switches_new(int most, bool lies)
{
    struct dlx *dlx = dlx_new();
    struct at_most rule = {{hear, rewind_to, release}, most, .lies = lies};
    dlx_attach(dlx, CLONE(&rule, 1));
    for (int number = 0; number < SWITCHES; number++) {
        dlx_item item = dlx_add_primary(dlx, 1);
        dlx_watch(dlx, dlx_add_option(dlx, item), number);
        dlx_add_option(dlx, item);
    }
    assert_true(dlx_seal(dlx, NULL));
    return dlx;
}

static int count_by_brute_force(int most, const unsigned *pairs)
{
    int count = 0;
    for (unsigned set = 0; set < 1U << SWITCHES; set++) {
        bool good = __builtin_popcount(set) <= most;
        for (int i = 0; i < CLASHES; i++)
            good &= (set & pairs[i]) != 0;
        count += good;
    }
    return count;
}

/* Some pairs may not both be off, which pulls against the rule and makes the search learn. */
TEST(a_propagator_is_heard_rewound_and_learned_from)
{
    struct random random = {1};
    int solvable = 0;
    for (int round = 0; round < 200; round++) {
        int most = 1 + random_below(&random, 6), count = 0;
        struct dlx *dlx = switches_new(most, false);
        unsigned pairs[CLASHES];
        for (int i = 0; i < CLASHES; i++) {
            int *order = random_order(&random, SWITCHES);
            pairs[i] = 1U << order[0] | 1U << order[1];
            dlx_forbid(dlx, (dlx_fact[]){dlx_dropped(on(order[0])), dlx_dropped(on(order[1]))}, 2);
            free(order);
        }
        for (dlx_start(dlx, (struct dlx_query){0}); dlx_next(dlx) == DLX_FOUND;)
            count++;
        assert_int_equal(count, count_by_brute_force(most, pairs));
        solvable += count > 0;
        dlx_free(dlx);
    }
    assert_in_range(solvable, 50, 150);
}

TEST(a_false_reason_is_caught)
{
#ifdef NDEBUG
    skip();
#endif
    pid_t child = fork();
    if (child == 0) {
        struct dlx *dlx = switches_new(2, true);
        close(STDERR_FILENO);
        dlx_start(dlx, (struct dlx_query){0});
        dlx_next(dlx);
        _exit(0);
    }
    int status;
    waitpid(child, &status, 0);
    assert_true(WIFSIGNALED(status) && WTERMSIG(status) == SIGABRT);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_propagator_is_heard_rewound_and_learned_from),
        cmocka_unit_test(a_false_reason_is_caught),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
