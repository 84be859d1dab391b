#pragma once

#include "core/expr/filter.h"
#include "core/game/game_view.h"

#include <QJsonObject>

namespace hexlens {

/// Finds pieces by what a user typed: part of a name, a place, an id, or an expression.
class PieceSearch {
public:
    /// What an ASL player looks for all the time.
    static constexpr QLatin1StringView snipers = "is:sniper"_L1;
    static constexpr QLatin1StringView brokenUnits = "is:broken"_L1;

    /// Text in braces, or with `=`, `<` or `>` in it, is an expression. Fails if that does not parse.
    static Result<PieceSearch> parse(const QString& text);

    /// An expression that fails for a piece does not find it, and is reported.
    bool finds(const PieceInPlay& piece) const;
    /// Also by the module's translation, which an order must not depend on.
    bool findsAsShown(const PieceInPlay& piece) const;

private:
    bool matches(const QString& name, const QString& location) const;

    QString m_words;
    std::optional<Filter> m_filter;
};

/// `id`, `map`, `x`, `y`, `stack` and `index`.
QJsonObject placeJson(const PieceInPlay& piece);
/// A row of `pieces`, without `bounds` and `state`.
QJsonObject pieceJson(const PieceInPlay& piece);
/// One text for each trait.
QJsonArray stateJson(const PieceInPlay& piece);

} // namespace hexlens
