#pragma once

#include "core/module/extensions.h"
#include "core/piece/glossary.h"

class QLocale;

namespace hexlens {

/// The languages into which a module is translated, such as `es` or `ru_RU`.
QStringList translationsOf(const Element& root);

/// The module's texts and files in the locale's language, as far as it has them.
struct Translation {
    Glossary glossary{};
    Assets assets{};

    static Translation read(const ModuleSource& source, const QLocale& locale, Diagnostics& diagnostics);
};

} // namespace hexlens
