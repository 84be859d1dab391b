#pragma once

#include "core/base/result.h"

#include <QXmlStreamAttributes>

#include <optional>

namespace hexlens {

/// One element of VASL's tables, which keep everything in attributes.
struct XmlTag {
    QString name;
    QString parent;
    QXmlStreamAttributes attributes;

    bool is(const char* wanted) const { return name == QLatin1StringView(wanted); }
    QString text(const char* attribute) const;
    std::optional<double> real(const char* attribute) const;
    /// Within `limits::coordinate`.
    std::optional<int> number(const char* attribute) const;
    bool flag(const char* attribute) const;
};

/// Every element, in the order of the file.
Result<QList<XmlTag>> readXmlTags(const QByteArray& xml);

} // namespace hexlens
