#include "support/scratch.h"

#include <ftw.h>
#include <limits.h>
#include <stdio.h>
#include <unistd.h>

#include "game/storage/store.h"
#include "support/testing.h"

static char project[PATH_MAX], scratch[PATH_MAX];

int scratch_enter(void **state)
{
    static struct folders folders = {"./state", "./data", "./config"};
    const char *temporary = getenv("TMPDIR");
    snprintf(scratch, sizeof scratch, "%s/quadrille-XXXXXX", temporary ? temporary : "/tmp");
    *state = &folders;
    return getcwd(project, sizeof project) && mkdtemp(scratch) ? chdir(scratch) : -1;
}

static int remove_entry(const char *path, const struct stat *status, int type, struct FTW *place)
{
    (void)status, (void)type, (void)place;
    return remove(path);
}

int scratch_leave(void **state)
{
    (void)state;
    return chdir(project) || nftw(scratch, remove_entry, 8, FTW_DEPTH | FTW_PHYS);
}

void scratch_write(const char *path, const char *contents)
{
    struct text text = {0};
    text_add(&text, contents);
    assert_true(store_write(path, &text, &(struct error){0}));
}

void scratch_install(const char *fixture, const char *path)
{
    char *source = string_format("%s/tests/fixtures/%s", project, fixture);
    assert_int_equal(access(source, R_OK), 0);
    scratch_write(path, scratch_read(source));
    free(source);
}

const char *scratch_read(const char *path)
{
    static char contents[1 << 16];
    FILE *file = fopen(path, "r");
    contents[file ? fread(contents, 1, sizeof contents - 1, file) : 0] = '\0';
    if (file)
        fclose(file);
    return contents;
}
