#pragma once

#include "core/game/game_state.h"

namespace hexlens {

/// Whether a field of unknown text can end before this position, or begin after it.
bool isFieldBoundary(const QString& text, qsizetype at);

QStringList passwordsBorneBy(const Piece& piece);

/// Stands a name such as `‹player:Alice›` in for each password. Those that the roster does not
/// name are numbered as they come up, so that a hidden piece's owner shifts nobody's number.
class Aliases final : public Censor {
public:
    /// `visible` is the filtered table, as it grows, with the ids that the viewer is shown.
    Aliases(const GameState& state, const Entities& visible, const Viewer& viewer);

    QString alias(const PlayerId& player) override;
    QString sideOrAlias(const QString& owner) override;
    QString scrub(const QString& text) override;
    QString scrubState(const QString& state) override;
    std::optional<PieceId> shownId(const PieceId& piece) const override;
    bool isMasked(const PieceId& piece) const override;
    /// All that are known, the longest first.
    const QStringList& passwords();
    bool hasSoughtPasswords() const { return m_passwords.has_value(); }

    struct News {
        QStringList numbered;  ///< the passwords and words that were given a number
        QList<PieceId> pieces; ///< that were asked about
    };
    /// Since it was last called.
    News takeNews() { return std::exchange(m_news, {}); }

private:
    const GameState* m_state;
    const Entities* m_visible;
    const Viewer* m_viewer;
    QHash<PlayerId, QString> m_aliases;
    QStringList m_withheld;
    std::optional<QStringList> m_passwords;
    mutable News m_news;
};

} // namespace hexlens
