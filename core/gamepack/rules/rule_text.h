#pragma once

#include "core/base/result.h"

#include <QImage>

namespace hexlens::pack {

/// A rulebook as plain text. A form feed ends each page, and `# ` marks a heading.
struct RuleText {
    QString text;
    QList<int> pagesWithoutText{};

    /// PDF, HTML, Markdown or text, by the name's suffix. HTML loads nothing from outside itself.
    static Result<RuleText> extract(const QByteArray& bytes, const QString& name);
    static QStringList suffixes();
};

/// A page of a PDF as it is printed, counted from 1.
Result<QImage> pictureOfPage(QByteArray pdf, int page, int longestSide);

} // namespace hexlens::pack
