#include "views/drawing/print_file.h"

#include <string.h>
#include <strings.h>

#include "base/memory.h"

static const struct print_format *const formats[] = {&pdf_format, &png_format, &svg_format};

const struct print_format *print_format_of(const char *path)
{
    const char *extension = strrchr(path, '.');
    for (int i = 0; extension && i < COUNT_OF(formats); i++)
        if (strcasecmp(extension, formats[i]->extension) == 0)
            return formats[i];
    return NULL;
}

bool print_format_check(const struct print_format *format, struct error *error)
{
    return format->open ||
           fail(error, "this build writes only .svg; for .pdf and .png, install libcairo2-dev and "
                       "libpango1.0-dev, or run 'make deps', and build again");
}
