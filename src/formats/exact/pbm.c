#include "formats/exact/pbm.h"

#include "base/memory.h"
#include "base/string.h"
#include "formats/exact/notation_reader.h"
#include "formats/loose/loose.h"
#include "formats/loose/phrases.h"
#include "formats/write/notation_writer.h"

#include <stdlib.h>
#include <string.h>

enum { MAX_FILLER = 4 << 20, COMMENT_WEIGHT = 32 }; /* in bytes that hold no pixel, in a row */

typedef struct {
    Source *source;
    Sheet *sheet;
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

static void take_comment(Sheet *sheet, Slice comment)
{
    Slice value;
    if (!notation_take_line(sheet, comment) && notation_line_key(comment, &value) == SET_RULES &&
        !is_sentence(value))
        sheet_add_setting(sheet, SET_RULES, value);
}

static bool read_comment(Reader *reader)
{
    reader->source->line_number = reader->place.line - 1;
    if (text_read_line(&reader->sheet->text, reader->source, reader->error) != LINE_READ)
        return false;
    const Slice comment = line_at(reader->sheet->text.start);
    take_comment(reader->sheet, slice_trim(comment, "# \t"));
    reader->place.column = 1;
    if (!reader->source->after_return) /* or else its line feed is still to come */
        reader->place.line++;
    return true;
}

static bool skip_filler(Reader *reader)
{
    for (size_t skipped = 0; is_blank(peek(reader)) || peek(reader) == '#'; skipped++) {
        if (skipped > MAX_FILLER)
            return FAIL_AT(reader->error, reader->place, "this is more text than any board needs");
        if (peek(reader) != '#')
            take(reader);
        else if (read_comment(reader))
            skipped += COMMENT_WEIGHT;
        else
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

/* Drops the first byte of the picture, and takes one more at its end. */
static void shift_bytes(Reader *reader, Grid *lights, size_t size)
{
    for (int y = 0; y < lights->height; y++) {
        unsigned char *row = (unsigned char *)grid_row(lights, y);
        memmove(row, row + 1, size - 1);
        row[size - 1] = y + 1 < lights->height ? *(unsigned char *)grid_row(lights, y + 1)
                                               : (unsigned char)take(reader);
    }
}

/* One blank ends the header. After a comment, netpbm takes the end of its line for that blank, and
 * pbm(5) wants another; only the length of the rest can tell which was meant. */
static bool read_raw_pixels(Reader *reader, Grid *lights)
{
    const size_t size = ((size_t)lights->width + 7) / 8;
    const bool commented = peek(reader) == '#';
    if (commented && !read_comment(reader))
        return false;
    if (!commented && !is_blank(take(reader)))
        return FAIL_AT(reader->error, reader->place, "a blank must follow the height");
    const int first = peek(reader);
    for (int y = 0; y < lights->height; y++)
        if (source_bytes(reader->source, (unsigned char *)grid_row(lights, y), size) < size)
            return fail_short(reader, y, lights->height);
    const bool has_byte_over = peek(reader) != EOF && (first == '\n' || peek(reader) != '\n');
    if (commented && is_blank(first) && has_byte_over)
        shift_bytes(reader, lights, size);

    for (size_t at = 0; at < grid_words(lights); at++) {
        const unsigned char *bytes = (const unsigned char *)&lights->words[at];
        Word word = 0;
        for (int i = 0; i < 8; i++)
            word |= (Word)bytes[i] << 8 * i;
        lights->words[at] = mirror_bytes(word);
    }
    grid_trim(lights);
    return true;
}

/* Other text may follow a P1 picture, but not more pixels or another picture. */
static bool read_rest(Reader *reader, bool plain, const Grid *lights)
{
    const bool touches = !is_blank(peek(reader));
    if (!skip_filler(reader))
        return false;
    const int next = peek(reader), after = source_peek(reader->source, 1);
    const bool pixel = (next == '0' || next == '1') && (touches || after < '2' || after > '9');
    if (next != EOF && (!plain || pixel || pbm_comes_next(reader->source)))
        return FAIL_AT(reader->error, reader->place,
                       "more follows the %dx%d picture; give one board at a time", lights->width,
                       lights->height);
    reader->source->line_number = reader->place.line - 1;
    return text_read(&reader->sheet->text, reader->source, reader->error) &&
           loose_read_remarks(reader->sheet, (Slice){0}, reader->error);
}

bool pbm_read(Source *source, bool for_window, Sheet *sheet, Error *error)
{
    Reader reader = {source, sheet, {1, 1}, error};
    source->encoding = ENCODING_UTF8;
    take(&reader);
    const int kind = take(&reader);
    if (kind != '1' && kind != '4')
        return FAIL_AT(error, ((Place){1, 1}),
                       "P%c is a grey or colour picture; a board is P1 or P4", kind);

    Rules largest = {WAZIR};
    Place place, unused;
    if (!read_side(&reader, &largest.width, &place) ||
        !read_side(&reader, &largest.height, &unused))
        return false;
    if (!rules_check_size(&largest, for_window, error))
        return FAIL_AT(error, place, "%s", error->text);

    Grid *lights = &sheet->lights;
    sheet->lights_place = (Place){1, 1};
    *lights = grid_new(largest.width, largest.height);
    const bool plain = kind == '1';
    const bool has_pixels =
        plain ? read_plain_pixels(&reader, lights) : read_raw_pixels(&reader, lights);
    return has_pixels && read_rest(&reader, plain, lights);
}

static void write_picture(FILE *out, const Grid *grid, const char *comment, const Rules *rules)
{
    unsigned char *bytes = allocate(grid->stride, sizeof(Word));
    fputs("P4\n", out);
    if (*comment)
        fprintf(out, "# %s\n", comment);
    if (rules)
        write_cell_rules(out, rules, "# ");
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
