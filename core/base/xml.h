#pragma once

#include "core/base/result.h"
#include "core/base/rgba.h"

#include <QList>

#include <optional>
#include <vector>

namespace hexlens {

/// One element of an XML document, with its attributes in their order. In a module's build file it is a
/// component, and its name is a Java class.
struct Element {
    struct Attribute {
        QString name;
        QString value;

        bool operator==(const Attribute&) const = default;
    };

    QString className;
    QList<Attribute> attributes{};
    QString text{};
    std::vector<Element> children{};
    /// 0 in the module itself, then counted over the elements that extensions add. VASSAL numbers
    /// maps and turn tracks in this order, wherever in the tree they are put.
    int addition = 0;

    static Result<Element> parse(const QByteArray& xml);
    /// Passes on the error of a file that could not be read.
    static Result<Element> parseIfRead(const Result<QByteArray>& xml);

    /// The last part of the class name, such as `HexGrid`.
    QStringView kind() const;
    bool is(const char* wanted) const { return kind() == QLatin1StringView(wanted); }
    /// What the module editor calls it: its `name`, `mapName`, `entryName` or the like.
    QString componentName() const;

    bool has(const char* attribute) const;
    QString value(const char* attribute, const QString& fallback = {}) const;
    /// Within `limits::coordinate`, so that sums of them cannot overflow.
    int number(const char* attribute, int fallback = 0) const;
    double real(const char* attribute, double fallback) const;
    bool flag(const char* attribute, bool fallback = false) const;
    std::optional<Rgba> colour(const char* attribute) const;

    /// The children, with those inside folders taken as the element's own.
    QList<const Element*> members() const;
    QList<const Element*> members(const char* wanted) const;
    const Element* member(const char* wanted) const;
    /// Everything below the element, in the order in which VASSAL builds it.
    QList<const Element*> descendants() const;
    QList<const Element*> descendants(const char* wanted) const;
};

/// Every reader of XML asks this first. It refuses a document that is too large, names an outside
/// entity, or would grow much by its own. Drawing programs do declare a few plain entities.
Result<void> checkXml(const QByteArray& xml);

} // namespace hexlens
