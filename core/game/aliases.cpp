#include "core/game/aliases.h"

#include "core/base/java.h"
#include "core/game/filter_memory.h"
#include "core/piece/traits/secrets.h"
#include "core/piece/traits/vasl.h"

#include <QSet>

namespace hexlens {
namespace {

/// Censors nothing, and notes every password that it is shown.
class PasswordCollector final : public Censor {
public:
    QString alias(const PlayerId& player) override { return *passwords.insert(player.text()); }
    QString sideOrAlias(const QString& owner) override { return owner; }
    QString scrub(const QString& text) override { return text; }

    QSet<QString> passwords;
};

QString aliasText(const QString& name)
{
    return u"‹player:%1›"_s.arg(name);
}

/// Where the password ends, if it is the field that starts here. Its delimiters may be escaped.
std::optional<qsizetype> passwordEnd(const QString& text, qsizetype at, const QString& password)
{
    for (const QChar character : password) {
        while (at < text.size() && text[at] == u'\\' && character != u'\\' && !character.isLetterOrNumber())
            ++at;
        if (at == text.size() || text[at] != character)
            return std::nullopt;
        ++at;
    }
    return isFieldBoundary(text, at) ? std::optional(at) : std::nullopt;
}

} // namespace

bool isFieldBoundary(const QString& text, qsizetype at)
{
    return at < 0 || at >= text.size() || QStringView(u";|,:/\\\t'~=").contains(text[at]);
}

QStringList passwordsBorneBy(const Piece& piece)
{
    PasswordCollector collector;
    for (const qsizetype i : piece.type->secretHolders()) {
        const TraitType& trait = piece.trait(i);
        trait.behaviour().censored(QString::fromUtf8(piece.states[i]), collector);
        // VASL keeps no roster, and a "?" counter may be all that names its owner.
        if (const auto* counter = trait.as<Concealment>(); counter != nullptr && counter->owner)
            collector.alias(*counter->owner);
    }
    return collector.passwords.values();
}

Aliases::Aliases(const GameState& state, const Entities& visible, const Viewer& viewer)
    : m_state(&state), m_visible(&visible), m_viewer(&viewer)
{
    QHash<QString, int> namesakes;
    for (const Player& player : state.players) {
        // An alias stands inside raw states, so it must hold none of their delimiters.
        QString name = player.name;
        name.removeIf([](QChar character) { return QStringView(u";|,/\\\t'#").contains(character); });
        if (name.isEmpty() || name.front().isDigit())
            continue;
        const int count = ++namesakes[name];
        m_aliases.insert(player.id,
                         aliasText(count == 1 ? name : u"%1 #%2"_s.arg(name, QString::number(count))));
    }
}

QString Aliases::alias(const PlayerId& player)
{
    auto known = m_aliases.constFind(player);
    if (known == m_aliases.cend()) {
        known = m_aliases.insert(player, aliasText(QString::number(m_aliases.size() + 1)));
        m_news.numbered += {player.text(), *known};
    }
    return *known;
}

QString Aliases::sideOrAlias(const QString& owner)
{
    const bool isSide =
        m_state->module->sides().contains(owner) || owner == "<observer>"_L1
        || std::ranges::find(m_state->players, owner, &Player::side) != m_state->players.end();
    return isSide ? owner : alias(PlayerId(owner));
}

const QStringList& Aliases::passwords()
{
    if (m_passwords)
        return *m_passwords;
    PasswordCollector collector;
    collector.alias(m_viewer->id.value_or(PlayerId()));
    for (const Player& player : m_state->players)
        collector.alias(player.id);
    for (const PlayerId& password : m_state->passwordsSeen)
        collector.alias(password);
    for (const PlayerId& owner : m_state->vasl.scenario.value_or(ScenarioInfo{}).privateNotes.keys())
        collector.alias(owner);
    for (const Note& note : m_state->notes)
        collector.alias(note.owner);
    for (const ArtilleryPile& pile : m_state->vasl.artillery)
        collector.alias(pile.owner);
    FilterMemory own;
    for (const QString& password :
         (m_state->filterMemory ? *m_state->filterMemory : own).passwordsOf(m_state->entities))
        collector.alias(PlayerId(password));
    collector.passwords.remove(QString());
    QStringList& sorted = m_passwords.emplace(collector.passwords.values());
    std::ranges::sort(sorted, std::greater(), [](const QString& one) { return std::pair(one.size(), one); });
    return sorted;
}

QString Aliases::scrub(const QString& text)
{
    // From left to right, so that the aliases' numbers tell nothing of the passwords.
    QString result;
    for (qsizetype at = 0; at < text.size();) {
        const auto startsHere = [&](const QString& password) {
            return passwordEnd(text, at, password).has_value();
        };
        const QStringList& known = passwords();
        const auto found =
            isFieldBoundary(text, at - 1) ? std::ranges::find_if(known, startsHere) : known.end();
        if (found == known.end()) {
            result += text[at++];
        } else {
            result += alias(PlayerId(*found));
            at = passwordEnd(text, at, *found).value_or(text.size());
        }
    }
    return result;
}

QString Aliases::scrubState(const QString& state)
{
    static const QStringList plainWords{u""_s, u"true"_s, u"false"_s, u"null"_s};
    QString scrubbed = scrub(state);
    if (m_viewer->isReferee)
        return scrubbed;
    QString result;
    for (qsizetype at = 0; at < scrubbed.size();) {
        qsizetype end = at;
        const bool isAlias = QStringView(scrubbed).sliced(at).startsWith(u"‹player:");
        while (end < scrubbed.size() && (isAlias ? scrubbed[end] != u'›' : !isFieldBoundary(scrubbed, end)))
            ++end;
        const QString word = scrubbed.sliced(at, end - at);
        if (isAlias || plainWords.contains(word) || java::parseDouble(word)) {
            result += word;
        } else {
            if (!m_withheld.contains(word))
                m_news.numbered.append(m_withheld.emplaceBack(word));
            result += u"‹text:%1›"_s.arg(m_withheld.indexOf(word) + 1);
        }
        result += scrubbed.mid(end, 1);
        at = end + 1;
    }
    return result;
}

bool Aliases::isMasked(const PieceId& piece) const
{
    m_news.pieces.append(piece);
    const Entity* entity = m_state->entities.find(piece);
    return entity != nullptr && entity->isPiece() && hidingTrait<Mask>(entity->piece, *m_viewer);
}

std::optional<PieceId> Aliases::shownId(const PieceId& piece) const
{
    m_news.pieces.append(piece);
    const Entity* named = m_state->entities.find(piece);
    const Entity* shown = named ? m_visible->find(named->handle) : nullptr;
    return shown && !shown->isOnlyCounted ? std::optional(shown->id) : std::nullopt;
}

} // namespace hexlens
