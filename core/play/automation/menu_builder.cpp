#include "core/play/automation/menu_builder.h"

#include "core/piece/traits/basic.h"
#include "core/play/automation/decks.h"
#include "core/play/keys/vasl_keys.h"
#include "core/play/placing.h"

namespace hexlens {
namespace {

/// Sorts a piece's commands into submenus, and drops doubles, by VASSAL's rules.
class MenuBuilder {
public:
    explicit MenuBuilder(QList<MenuCommand> commands)
        : m_commands(std::move(commands)), m_parents(m_commands.size(), none)
    {
        for (qsizetype i = 0; i < m_commands.size(); ++i)
            take(i);
        for (const qsizetype submenu : std::as_const(m_taken))
            gather(submenu);
        m_top.removeIf([&](qsizetype item) { return m_parents[item] != none; });
    }

    QList<MenuLine> lines() const
    {
        QList<MenuLine> all;
        list(m_top, {}, all);
        return all;
    }

private:
    static constexpr qsizetype none = -1;

    /// Of commands with one key, only the first shows.
    void take(qsizetype item)
    {
        const MenuCommand& command = m_commands[item];
        const bool isPlain = command.kind == MenuCommand::Kind::Command && command.place.isEmpty();
        const auto twin = std::ranges::find_if(m_top, [&](qsizetype other) {
            return isPlain && m_commands[other].kind == MenuCommand::Kind::Command
                   && m_commands[other].key.matches(command.key);
        });
        if (twin != m_top.end())
            return;
        m_top.append(item);
        m_taken.append(item);
    }

    void gather(qsizetype submenu)
    {
        for (const QString& text : std::as_const(m_commands[submenu].entries)) {
            for (const qsizetype item : std::as_const(m_taken)) {
                if (text.isEmpty() || m_commands[item].text != text || encloses(item, submenu))
                    continue;
                m_children[m_parents[item]].removeAll(item);
                m_children[submenu].append(item);
                m_parents[item] = submenu;
            }
        }
    }

    bool encloses(qsizetype outer, qsizetype inner) const
    {
        return inner != none && (inner == outer || encloses(outer, m_parents[inner]));
    }

    void list(const QList<qsizetype>& items, const QStringList& path, QList<MenuLine>& all) const
    {
        bool followsSeparator = false;
        for (const qsizetype item : items) {
            const MenuCommand& command = m_commands[item];
            followsSeparator = followsSeparator || command.kind == MenuCommand::Kind::Separator;
            if (command.text.trimmed().isEmpty())
                continue;
            const bool isSubmenu = command.kind == MenuCommand::Kind::Submenu;
            const QList<qsizetype> children = m_children.value(item);
            all.append({{all.size(), command.text, isSubmenu ? !children.isEmpty() : command.isEnabled,
                         command.key, isSubmenu ? MenuRow::Kind::Submenu : MenuRow::Kind::Command, path,
                         std::exchange(followsSeparator, false)},
                        command.place});
            list(children, path + QStringList{command.text}, all);
        }
    }

    QList<MenuCommand> m_commands;
    QList<qsizetype> m_parents;
    QList<qsizetype> m_top;
    QList<qsizetype> m_taken;
    QHash<qsizetype, QList<qsizetype>> m_children;
};

} // namespace

QList<MenuLine> menuLines(Automation& play, Handle pieceOrDeck)
{
    if (!checkMayPlayOn(play, play.placeOf(pieceOrDeck)))
        return {};
    if (!play.entity(pieceOrDeck).isDeck())
        return isBehindConcealment(play, pieceOrDeck) ? QList<MenuLine>()
                                                      : MenuBuilder(commandsOf(play, pieceOrDeck)).lines();
    QList<MenuLine> lines;
    for (const DeckCommand& command : deckCommands(play, pieceOrDeck)) {
        const bool draws =
            command.kind == MenuRow::Kind::DrawSeveral || command.kind == MenuRow::Kind::DrawChosen;
        const bool isEnabled = !draws || !play.entity(pieceOrDeck).members.isEmpty();
        if (!command.text.isEmpty() && mayUseDeck(play.player(), play.entity(pieceOrDeck)))
            lines.append(
                {{lines.size(), command.text, isEnabled, command.key, command.kind}, {}, command.run});
    }
    return lines;
}

Result<Handle> findMenuOwner(const Draft& draft, const PieceId& id)
{
    if (const Entity* deck = draft.view().entities().find(id); deck != nullptr && deck->isDeck())
        return deck->handle;
    const Result<QList<Handle>> found = draft.find({id});
    TRY(found);
    return found->last();
}

Result<void> checkMayPlayOn(const Automation& play, const Place& place)
{
    const MapDefinition* map = place.map ? &play.module().map(*place.map) : nullptr;
    if (map != nullptr && map->owners && !map->owners->contains(play.player().side))
        return fail(Tr::tr("Only its owner may play on the map \"%1\".").arg(map->name));
    return {};
}

Result<void> checkMayChoose(Automation& play, Handle deck)
{
    const Entity& pile = play.entity(deck);
    if (!pile.isDeck() || !pile.piece.basic().fields().flag(field::deck.drawSpecific)
        || !mayUseDeck(play.player(), pile))
        return fail(
            Tr::tr("The module does not let you choose cards from %1.").arg(play.draft().nameOf({deck})));
    return {};
}

} // namespace hexlens
