#pragma once

#include "core/base/result.h"

#include <QStringList>

namespace hexlens::pack {

/// A rulebook as plain text. A form feed ends each page, and `# ` marks a heading.
struct RuleText {
    QString text;
    QList<int> pagesWithoutText{};

    /// PDF, HTML, Markdown or text, by the name's suffix. HTML loads nothing from outside itself.
    static Result<RuleText> extract(const QByteArray& bytes, const QString& name);
    static QStringList suffixes();
};

} // namespace hexlens::pack
