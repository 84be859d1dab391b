#pragma once

#include <QHash>
#include <QString>

#include <array>
#include <cstdint>

namespace hexlens {

/// A module's own translation. Only what is shown passes through it: a game's state, its formulas, orders
/// and files all use the original texts. A text that has no translation comes back as it is.
class Glossary {
public:
    enum class Topic : std::uint8_t { Piece, Component, Map, Side, Place };

    /// Of two translations of one text, the first counts.
    void add(Topic topic, const QString& original, const QString& translated);
    bool isEmpty() const;

    /// A name, a label or a command of a piece, or a deck's name.
    QString piece(const QString& text) const { return of(Topic::Piece, text); }
    /// Any other text of the build file, such as a button's.
    QString component(const QString& text) const { return of(Topic::Component, text); }
    QString map(const QString& name) const { return of(Topic::Map, name); }
    QString side(const QString& name) const { return of(Topic::Side, name); }
    /// The name of a region, a zone or a deck, or the format of a location.
    QString place(const QString& name) const { return of(Topic::Place, name); }
    /// For lists that mix the topics.
    QString any(const QString& text) const;

    /// For a name that the user typed, in any letter case.
    QString originalPlace(const QString& shown) const;

private:
    QString of(Topic topic, const QString& text) const
    {
        return m_texts.at(qToUnderlying(topic)).value(text, text);
    }

    std::array<QHash<QString, QString>, qToUnderlying(Topic::Place) + 1> m_texts;
};

} // namespace hexlens
