#include "core/game/aliases.h"

namespace hexlens {
namespace {

/// Censors nothing, and notes every password that it is shown.
class PasswordCollector final : public Censor {
public:
    QString alias(const PlayerId& player) override { return *passwords.insert(player.text()); }
    QString sideOrAlias(const QString& owner) override { return owner; }
    QString scrub(const QString& text) override { return text; }
    bool mayMention(const PieceId& /*piece*/) const override { return true; }

    QSet<QString> passwords;
};

QString aliasText(const QString& name)
{
    return u"‹player:%1›"_s.arg(name);
}

} // namespace

Aliases::Aliases(const GameState& state, const Entities& visible) : m_state(&state), m_visible(&visible)
{
    QHash<QString, int> namesakes;
    for (const Player& player : state.players) {
        // An alias stands inside raw states, so it must hold none of their delimiters.
        QString name = player.name;
        name.removeIf([](QChar character) { return QStringView(u";|,/\\\t'").contains(character); });
        if (name.isEmpty() || name.front().isDigit())
            continue;
        const int count = ++namesakes[name];
        m_aliases.insert(player.id, aliasText(count == 1 ? name : u"%1 #%2"_s.arg(name).arg(count)));
    }
}

QString Aliases::alias(const PlayerId& player)
{
    auto known = m_aliases.constFind(player);
    if (known == m_aliases.cend())
        known = m_aliases.insert(player, aliasText(QString::number(m_aliases.size() + 1)));
    return *known;
}

QString Aliases::sideOrAlias(const QString& owner)
{
    const bool isSide =
        m_state->module->sides().contains(owner) || owner == "<observer>"_L1
        || std::ranges::find(m_state->players, owner, &Player::side) != m_state->players.end();
    return isSide ? owner : alias(PlayerId(owner));
}

const QSet<QString>& Aliases::passwords()
{
    if (m_passwords)
        return *m_passwords;
    PasswordCollector collector;
    for (const Player& player : m_state->players)
        collector.alias(player.id);
    for (const Note& note : m_state->notes)
        collector.alias(note.owner);
    for (const Entity* entity : m_state->entities.all()) {
        for (const qsizetype i :
             entity->isPiece() ? entity->piece.type->secretHolders() : std::vector<qsizetype>())
            entity->piece.trait(i).behaviour().censored(QString::fromUtf8(entity->piece.states[i]),
                                                        collector);
    }
    collector.passwords.remove(QString());
    return m_passwords.emplace(std::move(collector.passwords));
}

QString Aliases::scrub(const QString& text)
{
    const auto isBoundary = [](const QString& within, qsizetype at) {
        return at < 0 || at >= within.size() || QStringView(u";|,:/\\\t'~=").contains(within[at]);
    };
    QStringList sorted = passwords().values();
    sorted.sort();
    QString result = text;
    for (const QString& password : std::as_const(sorted)) {
        for (qsizetype at = result.lastIndexOf(password); at >= 0;
             at = at == 0 ? -1 : result.lastIndexOf(password, at - 1)) {
            if (isBoundary(result, at - 1) && isBoundary(result, at + password.size()))
                result.replace(at, password.size(), alias(PlayerId(password)));
        }
    }
    return result;
}

bool Aliases::mayMention(const PieceId& piece) const
{
    return m_visible->find(piece) != nullptr;
}

} // namespace hexlens
