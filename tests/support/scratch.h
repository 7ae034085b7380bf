/* scratch.h: a folder of its own for each test that touches files. */
#ifndef SUPPORT_SCRATCH_H
#define SUPPORT_SCRATCH_H

#include "game/storage/store.h"

/* A test listed like this runs inside a new folder, with `state` pointing to a struct folders
 * whose state, data and config are "./state", "./data" and "./config". */
#define SCRATCH_TEST(name) cmocka_unit_test_setup_teardown(name, scratch_enter, scratch_leave)
int scratch_enter(void **state);
int scratch_leave(void **state);

void scratch_write(const char *path, const char *contents);  /* Makes its folder too. */
void scratch_install(const char *fixture, const char *path); /* From tests/fixtures. */
/* The file's text, or "" if there is none. It lives until the next call. */
const char *scratch_read(const char *path);

#endif
