#include "formats/settings.h"

#include "base/memory.h"
#include "base/string.h"

#include <stdlib.h>
#include <string.h>
#include <strings.h>

static bool ends_with(const Token *token, const char *end)
{
    const size_t length = strlen(end);
    return token->length >= length &&
           strncasecmp(token->text + token->length - length, end, length) == 0;
}

SettingKey key_of(const Token *token)
{
    static const char *const names[SET_OTHER] = {
        [SET_RULES] = "rules",
        [SET_HOLES] = "holes",
        [SET_GOAL] = "goal",
        [SET_WIRE] = "wires",
        [SET_PIECE] = "piece",
        [SET_TORUS] = "torus",
        [SET_QUINTO] = "quinto",
        [SET_NO_SELF] = "no_self no-self noself",
        [SET_SIZE] = "size side",
        [SET_WIDTH] = "width cols columns ncol",
        [SET_HEIGHT] = "height nrow",
        [SET_STATES] = "mod modulo modulus",
        [SET_BOARD] = "board",
        [SET_CELLS] = "grid lights lit cells rows state puzzle position stones start initial data",
    };
    for (int key = 0; key < SET_OTHER; key++)
        if (token_is(token, names[key]))
            return (SettingKey)key;
    return ends_with(token, "states") || ends_with(token, "colors") || ends_with(token, "colours")
               ? SET_STATES
               : SET_OTHER;
}

void settings_add(Text *text, Settings *settings, SettingKey key, const char *value, Place place)
{
    settings->items =
        reserve(settings->items, &settings->capacity, settings->count + 1, sizeof(Setting));
    settings->items[settings->count++] = (Setting){key, copy_string(value), place};
    const char *number = key == SET_STATES ? value : NULL;
    for (const char *c = value; key == SET_RULES && *c; c++)
        if (strncasecmp(c, "states", 6) == 0)
            number = c + 6;
    if (number)
        allow_states(text, (int)CLAMP(strtol(number, NULL, 10), 0, 10));
}

void settings_clear(Settings *settings)
{
    while (settings->count > 0)
        free(settings->items[--settings->count].value);
}

void settings_free(Settings *settings)
{
    settings_clear(settings);
    free(settings->items);
}

void allow_states(Text *text, int states)
{
    for (int digit = '2'; digit < '0' + states && digit <= '9'; digit++)
        text->symbols[digit] = (char)digit;
}

void take_value(Text *text, Settings *settings, SettingKey key, const char *from, const char *to)
{
    from += MIN(strspn(from, BLANKS "\n\"',;"), (size_t)(to - from));
    char *value = allocate((size_t)(to - from) + 1, 1), *copy = value;
    int depth = 0;
    for (const char *c = from; c < to; c++) {
        depth += (*c == '[') - (*c == ']');
        const bool parts_rows =
            key == SET_GOAL && *c == ',' && depth == 1 && is_among(c[-1], "\"']");
        *copy++ = (char)(parts_rows                                       ? '/'
                         : is_among(*c, BLANKS "\"'[],;")                 ? ' '
                         : *c == '\n' || text_code(text, *c) < UNREADABLE ? *c
                                                                          : '?');
    }
    trim_end(value, " \n/");
    char *point = value + strspn(value, "0123456789");
    if (key >= SET_SIZE && strcmp(point, ".0") == 0)
        *point = '\0';
    settings_add(text, settings, key, value, text_place(text, from));
    free(value);
}

bool is_sentence(const char *from, const char *to)
{
    size_t words = 0;
    for (Token token = token_at(from); token.text < to && *token.text;
         token = token_at(token.text + 1)) {
        if (token.kind > TOKEN_KEY)
            continue;
        if (token_is(&token, "torus quinto no-self") || (words < 3 && is_digit(*token.text)))
            return false;
        words++;
        token.text += MAX(strcspn(token.text, " \n"), 1) - 1;
    }
    return words > 4;
}

bool opens_object(const char *brace)
{
    return *brace == '{' && token_at(brace + 1 + strspn(brace + 1, BLANKS "\n")).kind == TOKEN_KEY;
}

/* Where the value of one of our lines begins, or NULL. */
static char *own_value(char *line, SettingKey *key)
{
    static const char *const starts[] = {"rules:", "holes:", "goal:", "wire "};
    for (int i = SET_RULES; i <= SET_WIRE; i++) {
        char *value = line + strlen(starts[i]);
        if (strncmp(line, starts[i], strlen(starts[i])) != 0)
            continue;
        *key = (SettingKey)i;
        const Token cell = token_at(value);
        return i != SET_WIRE || cell.kind == TOKEN_KEY || is_name(&cell) ? value : NULL;
    }
    return NULL;
}

/* Takes the line from `start` to `end`, whose first word is at `word`. */
static bool take_line(Text *text, Settings *settings, char *start, char *word, char *end)
{
    SettingKey key = SET_OTHER;
    char *value = own_value(word, &key), *remark = memchr(word, '#', (size_t)(end - word));
    const char *value_end = remark ? remark : end;
    const bool commented = strcspn(start, "#%/\n") < (size_t)(word - start);
    if (value && commented && key != SET_RULES) {
        text_skip(text, start, end);
        return true;
    }
    if (!value || commented) {
        const Token token = token_at(word);
        if (token.kind != TOKEN_KEY || token.end > value_end)
            return false;
        key = key_of(&token);
        value = token.end;
        const bool counts = is_digit(value[strspn(value, BLANKS "\"")]);
        if (key >= SET_BOARD || (key > SET_RULES && key <= SET_WIRE) ||
            (key == SET_STATES && !counts) || is_sentence(value, value_end))
            return false;
    }
    take_value(text, settings, key, value, value_end);
    erase(start, end);
    return true;
}

bool take_own_line(Text *text, Settings *settings, char *line)
{
    SettingKey key;
    line += strspn(line, BLANKS);
    return (own_value(line, &key) || strncasecmp(line, "rules:", 6) == 0) &&
           take_line(text, settings, line, line, line_end(line));
}

void take_settings(Text *text, Settings *settings, bool one_line)
{
    int depth = 0; /* the keys of an object are read with it */
    for (char *line = text->start, *end; *line; line = end + 1) {
        char *word = line + strspn(line, BLANKS "#%/*>-,;`\"");
        end = word + strcspn(word, one_line ? ";\n" : "\n");
        if (depth == 0 && is_letter(*word) && take_line(text, settings, line, word, end)) {
            erase(end, end + 1);
            erase(line - (line > text->start), line);
        }
        for (const char *c = line; (c += strcspn(c, "{}\n")) < end; c++)
            depth += *c == '}' ? -(depth > 0) : depth > 0 || opens_object(c);
    }
}
