#include "lights/pbm.h"

#include "base/memory.h"
#include "base/string.h"
#include "lights/write.h"

#include <stdlib.h>
#include <string.h>
#include <strings.h>

enum { MAX_FILLER = 1 << 20 }; /* bytes of blanks and comments in a row */

typedef struct {
    Source *source;
    Expectation expected;
    Place place; /* of the next byte */
    Error *error;
} Reader;

/* A bitmap has its first pixel in a byte's highest bit, and a grid in the lowest. */
static Word mirror_bytes(Word word)
{
    word = (word & 0x5555555555555555U) << 1 | (word >> 1 & 0x5555555555555555U);
    word = (word & 0x3333333333333333U) << 2 | (word >> 2 & 0x3333333333333333U);
    return (word & 0x0F0F0F0F0F0F0F0FU) << 4 | (word >> 4 & 0x0F0F0F0F0F0F0F0FU);
}

static bool is_blank(int byte)
{
    return byte > 0 && strchr(" \t\r\n\v\f", byte);
}

bool pbm_comes_next(Source *source)
{
    if (source_peek(source, 0) == 0xEF && source_peek(source, 1) == 0xBB &&
        source_peek(source, 2) == 0xBF)
        source_bytes(source, (unsigned char[3]){0}, 3); /* an editor's byte order mark */
    if (source_peek(source, 0) != 'P' || source_peek(source, 1) < '1' ||
        source_peek(source, 1) > '6')
        return false;
    return is_blank(source_peek(source, 2)) || source_peek(source, 2) == '#';
}

static int take(Reader *reader)
{
    const int byte = source_byte(reader->source);
    reader->place.column++;
    if (byte == '\n')
        reader->place = (Place){reader->place.line + 1, 1};
    return byte;
}

static int peek(const Reader *reader)
{
    return source_peek(reader->source, 0);
}

static bool skip_filler(Reader *reader)
{
    char comment[sizeof(SketchSetting){0}.value];
    size_t length = 0;
    Place place = reader->place;
    for (long skipped = 0; length > 0 || is_blank(peek(reader)) || peek(reader) == '#'; skipped++) {
        if (skipped == MAX_FILLER)
            return FAIL_AT(reader->error, reader->place, "more than %d bytes that hold no cell",
                           MAX_FILLER);
        if (length == 0)
            place = reader->place;
        const int byte = take(reader);
        if (byte != '\n' && byte != '\r' && byte != EOF) {
            if ((length > 0 || byte == '#') && length + 1 < sizeof comment)
                comment[length++] = (char)byte;
            continue;
        }
        comment[length] = '\0';
        const char *text = comment + strspn(comment, "# \t");
        length = 0;
        if (strncasecmp(text, "rules:", 6) != 0)
            continue;
        SketchSetting setting = {"rules", "", place};
        put_text(setting.value, sizeof setting.value, "%s", text + 6);
        if (!apply_setting(&setting, &reader->expected, reader->error))
            return false;
    }
    return true;
}

static bool read_side(Reader *reader, int *side, Place *place)
{
    if (!skip_filler(reader))
        return false;
    *place = reader->place;
    for (*side = 0; is_digit(peek(reader)) && reader->place.column - place->column < 8;)
        *side = *side * 10 + take(reader) - '0';
    if (is_digit(peek(reader)))
        return FAIL_AT(reader->error, *place, "this size is past the limit of %d a side", MAX_SIDE);
    return *side > 0 ||
           FAIL_AT(reader->error, *place, "a PBM header needs a width and a height of at least 1");
}

static bool fail_short(const Reader *reader, int y, int height)
{
    return source_check(reader->source, reader->error) &&
           FAIL_AT(reader->error, reader->place, "the picture ends in row %d of %d", y + 1, height);
}

static bool read_plain_pixels(Reader *reader, Grid *lights)
{
    for (int y = 0; y < lights->height; y++) {
        for (int x = 0; x < lights->width; x++) {
            if (!is_digit(peek(reader)) && !skip_filler(reader))
                return false;
            if (peek(reader) == EOF)
                return fail_short(reader, y, lights->height);
            if (peek(reader) != '0' && peek(reader) != '1')
                return FAIL_AT(reader->error, reader->place, "a pixel is 0 or 1, not '%c'",
                               peek(reader) ? peek(reader) : '?');
            if (take(reader) == '1')
                grid_flip(lights, x, y);
        }
    }
    return true;
}

static bool read_raw_pixels(Reader *reader, Grid *lights)
{
    const size_t size = ((size_t)lights->width + 7) / 8;
    if (!is_blank(take(reader)))
        return FAIL_AT(reader->error, reader->place, "a blank must follow the height");
    for (int y = 0; y < lights->height; y++) {
        Word *row = grid_row(lights, y);
        if (source_bytes(reader->source, (unsigned char *)row, size) < size)
            return fail_short(reader, y, lights->height);
        for (size_t at = 0; at < lights->stride; at++) {
            const unsigned char *bytes = (const unsigned char *)&row[at];
            Word word = 0;
            for (int i = 0; i < 8; i++)
                word |= (Word)bytes[i] << 8 * i;
            row[at] = mirror_bytes(word);
        }
        bits_keep(row, lights->stride, 0, (size_t)lights->width);
    }
    return true;
}

bool pbm_read(Source *source, const Expectation *expected, Puzzle *puzzle, Error *error)
{
    Reader reader = {source, *expected, {1, 1}, error};
    take(&reader);
    const int kind = take(&reader);
    if (kind != '1' && kind != '4')
        return FAIL_AT(error, ((Place){1, 1}),
                       "P%c is a grey or colour picture; a board is P1 or P4", kind);

    int width = 0, height = 0;
    Place place, unused;
    if (!read_side(&reader, &width, &place) || !read_side(&reader, &height, &unused) ||
        !apply_size(width, height, place, &reader.expected, error))
        return false;

    Grid lights = grid_new(width, height);
    bool read = (kind == '1' ? read_plain_pixels : read_raw_pixels)(&reader, &lights) &&
                skip_filler(&reader);
    if (read && peek(&reader) != EOF)
        read = FAIL_AT(error, reader.place,
                       "more follows the %dx%d picture; give one board at a time", width, height);
    /* A comment after the header may have changed the piece, and with it the limit. */
    read = read && apply_size(width, height, place, &reader.expected, error);
    if (read)
        *puzzle = (Puzzle){reader.expected.rules, {lights, 2}};
    else
        grid_free(&lights);
    return read;
}

static void write_picture(FILE *out, const Grid *grid, const char *comment, const Rules *rules)
{
    unsigned char *bytes = allocate(grid->stride, sizeof(Word));
    fputs("P4\n", out);
    if (*comment)
        fprintf(out, "# %s\n", comment);
    if (rules)
        write_drawing(out, rules, "# ");
    fprintf(out, "%d %d\n", grid->width, grid->height);
    for (int y = 0; y < grid->height; y++) {
        for (size_t at = 0; at < grid->stride; at++) {
            const Word word = mirror_bytes(grid_row(grid, y)[at]);
            for (size_t i = 0; i < 8; i++)
                bytes[8 * at + i] = (unsigned char)(word >> 8 * i);
        }
        fwrite(bytes, 1, ((size_t)grid->width + 7) / 8, out);
    }
    free(bytes);
}

void pbm_write(FILE *out, const Grid *grid, const char *comment)
{
    write_picture(out, grid, comment, NULL);
}

void pbm_write_puzzle(FILE *out, const Puzzle *puzzle)
{
    char line[RULES_LINE_SIZE];
    rules_line(&puzzle->rules, line);
    write_picture(out, &puzzle->lights.bits, line, &puzzle->rules);
}
