/* A puzzle's working, on standard output. */
#ifndef FORMATS_WRITE_WORKING_WRITER_H
#define FORMATS_WRITE_WORKING_WRITER_H

#include "formats/write/document.h"
#include "study/working.h"

/* For people, with the rows numbered from 1. */
void write_working(const Working *working, const Typesetter *typesetter);

/* For programs, with the rows numbered from 0. */
void write_working_json(const Working *working);

#endif
