#include "formats/text.h"

#include "base/memory.h"
#include "base/string.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

/* Endless input must end in little memory, yet the largest board must fit. So a line weighs its
 * length only up to a point, and next to nothing if it is one item of a list. */
enum { MAX_WEIGHT = 8 << 20, MAX_LINE_WEIGHT = 128, MAX_UNREADABLE = 1 << 16 };

uint32_t text_code(const Text *text, char byte)
{
    const unsigned char index = (unsigned char)byte;
    if (byte == CURLY_QUOTE)
        return '"';
    return index >= FIRST_GLYPH ? text->glyphs[index - FIRST_GLYPH] : index;
}

static char text_glyph(Text *text, uint32_t code)
{
    int index = 0;
    while (index < text->glyph_count && text->glyphs[index] != code)
        index++;
    /* A long title in Chinese must leave room for the board's symbols. */
    const int room = code >= 0x3000 && code < 0x1F000 ? MAX_GLYPHS - 16 : MAX_GLYPHS;
    if (index == text->glyph_count && index >= room)
        return UNREADABLE;
    text->glyphs[index] = code;
    text->glyph_count = MAX(text->glyph_count, index + 1);
    return (char)(FIRST_GLYPH + index);
}

/* Undoes what word processors and input methods do to typed text, and box drawing. */
char text_byte(Text *text, uint32_t code)
{
    static const struct {
        uint32_t first, last;
        char ascii;
    } likenesses[] = {
        {0x0B, 0x0C, ' '},     {0x1A, 0x1A, ' '},      {0xA0, 0xA0, ' '},
        {0xB7, 0xB7, '.'},     {0xD7, 0xD7, 'x'},      {0x2000, 0x200B, ' '},
        {0x2010, 0x2012, '-'}, {0x2018, 0x2019, '\''}, {0x201C, 0x201E, CURLY_QUOTE},
        {0x202F, 0x202F, ' '}, {0x2212, 0x2212, '-'},  {0x23A1, 0x23A6, '|'},
        {0x2500, 0x2501, '='}, {0x2502, 0x2503, '|'},  {0x2550, 0x2550, '='},
        {0x2551, 0x2551, '|'}, {0x2504, 0x2570, '+'},  {0x3000, 0x3000, ' '},
    };
    if ((code >= ' ' && code < 0x7F) || code == '\t')
        return (char)code;
    if (code >= 0xFF01 && code <= 0xFF5E)
        return (char)(code - 0xFF01 + '!'); /* full width */
    for (size_t i = 0; i < COUNT_OF(likenesses); i++)
        if (code >= likenesses[i].first && code <= likenesses[i].last)
            return likenesses[i].ascii;
    if (code < 0xA0 || code == REPLACEMENT_CHARACTER)
        return UNREADABLE;
    return text_glyph(text, code);
}

bool is_invisible(long code)
{
    return code == 0xFEFF || code == 0xFE0E || code == 0xFE0F || code == 0x20E3;
}

static void append(Text *text, const void *bytes, size_t count)
{
    text->start = reserve(text->start, &text->capacity, text->length + count + 2, 1);
    memcpy(text->start + text->length, bytes, count);
    text->length += count;
    text->start[text->length] = '\0';
}

static void keep_original(Text *text, uint32_t code)
{
    if (text->original_count == MAX_WEIGHT) /* only a huge grid has so many */
        return;
    text->originals = reserve(text->originals, &text->original_capacity, text->original_count + 1,
                              sizeof(Original));
    text->originals[text->original_count++] = (Original){(uint32_t)text->length, code};
}

static int by_offset(const void *a, const void *b)
{
    const Original *first = a, *second = b;
    return (first->offset > second->offset) - (first->offset < second->offset);
}

uint32_t text_exact_code(const Text *text, const char *at)
{
    const Original wanted = {(uint32_t)(at - text->start)}, *found = NULL;
    if (text->original_count > 0)
        found = bsearch(&wanted, text->originals, text->original_count, sizeof wanted, by_offset);
    return found ? found->code : text_code(text, *at);
}

/* False if it is a control character or a broken one. */
static bool append_character(Text *text, uint32_t code)
{
    const char byte = text_byte(text, code);
    const bool is_beyond_ascii = code >= 0xA0 && code != REPLACEMENT_CHARACTER;
    if (is_beyond_ascii && (unsigned char)byte < FIRST_GLYPH)
        keep_original(text, code);
    append(text, &byte, 1);
    return is_beyond_ascii || byte != UNREADABLE;
}

static LineStatus append_line(Text *text, Source *source, size_t *unreadable, Error *error)
{
    const size_t before = text->length;
    source->line_number++;
    for (size_t taken = 0; taken <= MAX_LINE_LENGTH; taken++) {
        const unsigned char *run;
        const size_t count = source_ascii(source, &run);
        append(text, run, count);
        taken += count;
        if (taken > MAX_LINE_LENGTH)
            break;

        const long code = source_character(source);
        const bool ends_pair = source->after_return && count == 0 && code == '\n';
        source->after_return = code == '\r';
        if (code == EOF && !source_check(source, error))
            return LINE_FAILED;
        if (code == EOF && text->length == before)
            return LINE_END;
        if (ends_pair || is_invisible(code))
            continue;
        if (code == EOF || code == '\n' || code == '\r') {
            append(text, "\n", 1);
            return LINE_READ;
        }
        if (!append_character(text, (uint32_t)code))
            ++*unreadable;
    }
    error_set(error, (Place){source->line_number, MAX_LINE_LENGTH + 1},
              "a line may have at most %d characters", MAX_LINE_LENGTH);
    return LINE_FAILED;
}

static void clear(Text *text, const Source *source)
{
    text->length = 0;
    text->glyph_count = 0;
    text->original_count = 0;
    text->counted = NULL;
    text->first_line = source->line_number + 1;
}

LineStatus text_read_line(Text *text, Source *source, Error *error)
{
    clear(text, source);
    return append_line(text, source, &(size_t){0}, error);
}

bool text_read(Text *text, Source *source, Error *error)
{
    size_t weight = 0, unreadable = 0;
    clear(text, source);
    append(text, "", 0);
    while (weight <= MAX_WEIGHT && unreadable <= MAX_UNREADABLE && text->length <= INT32_MAX) {
        const size_t before = text->length;
        const LineStatus status = append_line(text, source, &unreadable, error);
        if (status != LINE_READ)
            return status == LINE_END;
        const size_t length = text->length - before;
        const bool item = length > 1 && length < 24 && text->start[text->length - 2] == ',';
        weight += item ? 1 : MIN(length, MAX_LINE_WEIGHT);
    }
    return FAIL_AT(error, ((Place){source->line_number, 1}), "this is %s",
                   unreadable > MAX_UNREADABLE ? "not text" : "more text than any board needs");
}

void text_free(Text *text)
{
    free(text->start);
    free(text->originals);
}

Slice line_at(const char *at)
{
    return (Slice){at, *at ? strchr(at, '\n') : at};
}

Place text_place(Text *text, const char *at)
{
    if (!text->counted || text->counted > at) {
        text->counted = text->start;
        text->counted_lines = 0;
    }
    for (const char *end; (end = memchr(text->counted, '\n', (size_t)(at - text->counted)));) {
        text->counted = end + 1;
        text->counted_lines++;
    }
    return (Place){text->first_line + text->counted_lines, (int)(at - text->counted) + 1};
}

void text_copy(const Text *text, Slice part, char *copy, size_t size)
{
    const char *const end = copy + size;
    for (const char *c = part.from; c < part.to && end - copy > 4; c++)
        copy = utf8_put(copy, *c == UNREADABLE ? '?' : MAX(text_code(text, *c), ' '));
    *copy = '\0';
}

void text_copy_names(const Text *text, Slice part, char *copy, size_t size)
{
    const char *const end = copy + size;
    bool in_step = false;
    for (const char *c = part.from; c < part.to && end - copy > 4; c++) {
        const bool parts = is_among(*c, BLANKS ",:*");
        in_step = parts ? *c == '*' : in_step;
        copy = utf8_put(copy, parts || in_step ? text_code(text, *c) : text_exact_code(text, c));
    }
    *copy = '\0';
}

Quotation text_quote(const Text *text, Slice part)
{
    Quotation quotation;
    char words[sizeof quotation.text - 8];
    text_copy(text, slice_trim(part, BLANKS), words, sizeof words);
    const bool is_cut = strlen(words) + 4 >= sizeof words;
    const char mark = strchr(words, '"') ? '\'' : '"';
    put_text(quotation.text, sizeof quotation.text, "%c%s%s%c", mark, words, is_cut ? "..." : "",
             mark);
    return quotation;
}

Quotation text_quote_symbol(const Text *text, char symbol)
{
    if (symbol == ' ')
        return (Quotation){"a blank"};
    if (symbol == UNREADABLE)
        return (Quotation){"this character"};
    Quotation quotation;
    char character[8];
    text_copy(text, (Slice){&symbol, &symbol + 1}, character, sizeof character);
    put_text(quotation.text, sizeof quotation.text, "'%s'", character);
    return quotation;
}
