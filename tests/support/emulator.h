/* emulator.h: runs the program in a pseudo-terminal of 112x38 characters, each of 10x20 pixels,
 * which answers as some real terminal does. A small shell runs it as a job. When the job stops or
 * ends, the shell prints "$ ", reads up to a "!", says how many bytes came before that as "strays:
 * N", and resumes the job after one more key. An emulator owns its display and its processes. */
#ifndef SUPPORT_EMULATOR_H
#define SUPPORT_EMULATOR_H

#include <sys/types.h>

#include "support/display.h"

/* What a terminal replies to each question, or NULL if it does not. */
struct model {
    const char *attributes, *name, *kitty, *colours, *largest, *pixel_mouse;
    bool tells_character_size, tells_background;
};

extern const struct model xterm_model, foot_model, mlterm_model, kitty_model, konsole_model,
    wezterm_model, vte_model, tmux_model, silent_model;

struct emulator {
    const struct model *model;
    struct display display;
    int terminal;
    pid_t shell, job;
    long received;      /* Bytes. */
    bool asked_kitty;   /* The program has asked about kitty's protocol. */
    struct text unsent; /* Replies. */
    bool withholds;     /* The replies wait until this is false again. */
    int gap;            /* If not 0, the replies go a byte at a time, so many milliseconds apart. */
};

/* The arguments are separated by spaces. */
struct emulator emulator_start(const struct model *model, const char *arguments);
/* Kills the job if it still runs. */
void emulator_stop(struct emulator *emulator);

void emulator_type(struct emulator *emulator, const char *keys);
void emulator_resize(struct emulator *emulator, struct point size, struct point character);
/* Sends replies, and takes what output there is. Returns false if all was quiet for so long. */
bool emulator_step(struct emulator *emulator, int milliseconds);

#endif
