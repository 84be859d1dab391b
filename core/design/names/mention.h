#pragma once

#include "core/base/xml.h"

#include <functional>

/// A module's parts refer to each other by name, in attributes, in traits' fields and inside formulas. A
/// `NameVisitor` walks all of these. Listing the uses of a name, finding broken references and renaming are
/// that one walk, so they cannot disagree.
namespace hexlens {

struct SaveFile;
struct DefinedTrait;

enum class NameKind : std::uint8_t {
    None,
    Prototype,
    Image,
    File,
    Map,
    Board,
    Zone,
    Region,
    Deck,
    Place, ///< a zone, a region, a deck or a cell
    Property,
    Stem, ///< what properties such as `<layer>_Level` begin with
    Piece,
    Key,
    Gpid,
    SlotPath,
};

struct Mention {
    enum class Role : std::uint8_t {
        Defines,
        Needs,    ///< it cannot work without what it names
        Reads,    ///< it works anyway, but differently
        MayMean,  ///< a text in a formula, which could be a name of any kind
        Computes, ///< `name` is a pattern for the names that a formula can give
    };

    NameKind kind;
    Role role;
    QString name;
    QString where;       ///< the trait and the field, or the attribute
    bool isBare = false; ///< it stands in a formula without quotes, so it must be one word
};

/// How a field's text holds names.
struct Holding {
    enum class Shape : std::uint8_t {
        Nothing,
        Name,
        Names,      ///< between commas
        NameFormat, ///< a name, or a format that gives one
        Format,
        Formats,
        Expression, ///< whose braces may be left out
        Filter,
        Key,
        Keys,
        Target,
        Changer,
        Commands,
        Parameters,
        Counts,
        SortRules,
        DeckCommands,
        Marker,
        SheetEntries,
        MaskStyle,
        OldLevel,
        Outline,
    };

    Shape shape = Shape::Nothing;
    NameKind kind = NameKind::None;
    Mention::Role role = Mention::Role::Reads;
};

/// Each function gives the text back with the names that `visit` has replaced, and with all else as it was.
class NameVisitor {
public:
    using Visit = std::function<std::optional<QString>(const Mention&)>;

    explicit NameVisitor(Visit visit) : m_visit(std::move(visit)) {}

    /// Its attributes, and its text unless that defines a piece. Its children are left out.
    Element attributes(const Element& element);
    QString definition(const QString& text);
    /// Only commands that hold `hint` are looked at.
    QByteArray save(const SaveFile& file, const QString& hint);
    /// The pictures that a page or an SVG image links to.
    QString page(const QString& text);

private:
    using Change = std::function<QString(const QString& item, qsizetype index)>;

    static QString eachOf(const QString& text, char delimiter, const Change& change);

    QString name(const QString& text, NameKind kind, Mention::Role role, bool isBare = false);
    QString value(const QString& text, const Holding& holding);
    QString compound(const QString& text, Holding::Shape shape);
    QString key(const QString& text);
    QString target(const QString& text);
    QString changer(const QString& text);
    QString boards(const QString& text);
    QString savedProperty(const QString& text);
    void trait(DefinedTrait& trait, bool isSaved);
    QString chain(const QString& text, bool isSaved);

    QString format(const QString& text);
    QString nameFormat(const QString& text, NameKind kind, Mention::Role role);
    QString dollarText(const QString& text);
    QString filter(const QString& text);
    QString oldTerm(const QString& term);
    /// `gives` is the kind of name that its result is.
    QString expression(const QString& text, NameKind gives = NameKind::None);
    QString literal(const QString& text, NameKind kind, bool followsPlus, bool precedesPlus);

    Visit m_visit;
    QString m_where;
    QString m_outer; ///< the trait whose marker is being walked
    int m_depth = 0;
};

/// The kind of name that a built-in property such as `CurrentMap` has as its value.
NameKind kindOfValue(const QString& property);

} // namespace hexlens
