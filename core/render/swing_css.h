#pragma once

#include "core/base/text.h"

/// Labels are written for Swing, whose CSS has other units and fewer properties than a browser's.
namespace hexlens {

/// The styles that every label starts from.
const char* swingStyleSheet();
/// The HTML with its styles as a browser must read them in order to agree with Swing.
QString withSwingStyles(QString html);

} // namespace hexlens
