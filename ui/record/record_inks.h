#pragma once

#include "ui/record/step_words.h"

class QPalette;
class QTextDocument;

namespace hexlens {

bool isDarkPaper(const QPalette& palette);
/// Modules choose their colours for white paper. On a dark one each keeps its hue, and is made light.
void lightenInks(QTextDocument& page);
QImage dieFace(const StepWords::Die& die, int size, double pixelRatio);

} // namespace hexlens
