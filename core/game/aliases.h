#pragma once

#include "core/game/game_state.h"

#include <QSet>

namespace hexlens {

/// Stands a name such as `‹player:Alice›` in for each password. Those that the roster does not
/// name are numbered as they come up, so that a hidden piece's owner shifts nobody's number.
class Aliases final : public Censor {
public:
    /// `visible` is the filtered table, as it grows.
    Aliases(const GameState& state, const Entities& visible);

    QString alias(const PlayerId& player) override;
    QString sideOrAlias(const QString& owner) override;
    QString scrub(const QString& text) override;
    bool mayMention(const PieceId& piece) const override;

private:
    const QSet<QString>& passwords();

    const GameState* m_state;
    const Entities* m_visible;
    QHash<PlayerId, QString> m_aliases;
    std::optional<QSet<QString>> m_passwords;
};

} // namespace hexlens
