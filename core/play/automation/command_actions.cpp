#include "core/base/near_matches.h"
#include "core/play/automation/actions.h"
#include "core/play/automation/buttons.h"
#include "core/play/automation/making.h"
#include "core/play/automation/menu_builder.h"
#include "core/play/keys/vasl_keys.h"
#include "core/play/placing.h"
#include "core/play/planners.h"
#include "core/queries/chat.h"

// Menu entries, keys and buttons.
namespace hexlens {
namespace {

/// The one with just this name, or else one that differs only in letter case.
template <typename Row, typename Names>
Result<Row> rowNamed(const QList<Row>& rows, const QString& wanted, Names namesOf, const QString& complaint)
{
    QStringList all;
    for (const Qt::CaseSensitivity sensitivity : {Qt::CaseSensitive, Qt::CaseInsensitive}) {
        for (const Row& row : rows) {
            const QStringList names = namesOf(row);
            if (names.contains(wanted.simplified(), sensitivity))
                return row;
            all += names.mid(0, 1);
        }
    }
    all.removeDuplicates();
    return fail(complaint + didYouMean(wanted, all));
}

Result<MenuLine> chosenLine(Automation& play, Handle owner, const action::Choose& action)
{
    const QList<MenuLine> lines = menuLines(play, owner);
    const QString name = play.draft().nameOf({owner});
    if (const auto* index = std::get_if<qsizetype>(&action.choice)) {
        if (*index < 0 || *index >= lines.size())
            return fail(Tr::tr("The menu of %1 has no entry %2. It has %3, counted from 0.")
                            .arg(name, QString::number(*index), QString::number(lines.size())));
        return lines[*index];
    }
    const QString text = std::get<QString>(action.choice);
    const auto namesOf = [](const MenuLine& line) {
        const QString plain = withoutMarkup(line.row.text);
        return QStringList{plain, line.row.text.simplified(),
                           (line.row.path + QStringList{plain}).join(u'/')};
    };
    return rowNamed(lines, text, namesOf, Tr::tr("The menu of %1 has no entry \"%2\".").arg(name, text));
}

Result<MenuLine> usableLine(Automation& play, Handle owner, const action::Choose& action)
{
    if (const auto* key = std::get_if<Key>(&action.choice))
        return MenuLine{{0, key->text(), true, *key}};
    Result<MenuLine> line = chosenLine(play, owner, action);
    TRY(line);
    if (line->row.kind == MenuRow::Kind::Submenu)
        return fail(Tr::tr("\"%1\" is a submenu. Choose one of its entries.").arg(line->row.text));
    if (!line->row.isEnabled)
        return fail(Tr::tr("\"%1\" cannot be chosen now.").arg(line->row.text));
    if (line->row.kind == MenuRow::Kind::SaveDeck || line->row.kind == MenuRow::Kind::LoadDeck)
        return fail(Tr::tr("\"%1\" needs a file, and is done in the window.").arg(line->row.text));
    if (line->row.kind != MenuRow::Kind::Command)
        return fail(
            Tr::tr("\"%1\" needs a place for the cards. Use the order \"draw\".").arg(line->row.text));
    return line;
}

Result<QString> commandDeck(Automation& play, Handle deck, const action::Choose& action)
{
    const Result<MenuLine> line = usableLine(play, deck, action);
    TRY(line);
    if (line->run)
        line->run();
    else
        fireHotkey(play, line->row.key);
    return u"%1: %2"_s.arg(play.draft().nameOf({deck}), withoutMarkup(line->row.text));
}

/// From the bottom up, so that pieces which a key moves keep their order.
void pressOn(Automation& play, const QList<Handle>& pieces, const Key& key, std::optional<QPoint> click)
{
    QList<Handle> neighbours;
    play.setPassing({}, u"UiPieceCount"_s, QString::number(pieces.size()));
    for (int index = 0; const Handle piece : fromBottomUp(play.state().entities, pieces)) {
        play.setPassing({}, u"UiPieceIndex"_s, QString::number(++index));
        if (!play.entity(piece).isRegistered || isBehindConcealment(play, piece))
            continue;
        if (click) {
            play.setPassing(piece, u"ClickedX"_s, QString::number(click->x()));
            play.setPassing(piece, u"ClickedY"_s, QString::number(click->y()));
        }
        const QList<Handle> pile = pileOf(play, piece);
        const std::optional<Handle> stack = play.entity(piece).container;
        play.remember(piece);
        sendKey(play, piece, key);
        if (play.entity(piece).container != stack && isConcealmentCounter(play.entity(piece).piece))
            neighbours += pile + pileOf(play, piece);
    }
    adjustConcealment(play, neighbours);
}

bool isDice(const OfferedButton& offered)
{
    return offered.row.kind == ButtonKind::Dice || offered.row.kind == ButtonKind::SymbolicDice;
}

Result<OfferedButton> chosenButton(Automation& play, const action::Press& action)
{
    QList<OfferedButton> buttons = offeredButtons(play);
    buttons.removeIf([&](const OfferedButton& each) {
        return each.row.kind == ButtonKind::Menu || (action.mustBeDice && !isDice(each));
    });
    if (const auto* index = std::get_if<qsizetype>(&action.button)) {
        const auto found =
            std::ranges::find(buttons, *index, [](const OfferedButton& each) { return each.row.index; });
        return found == buttons.end()
                   ? Result<OfferedButton>(fail(Tr::tr("There is no button %1 to press.").arg(*index)))
                   : *found;
    }
    const QString name = std::get<QString>(action.button);
    const auto namesOf = [](const OfferedButton& each) { return QStringList{each.row.text, each.row.name}; };
    if (!name.isEmpty())
        return rowNamed(buttons, name, namesOf,
                        (action.mustBeDice ? Tr::tr("The module has no dice \"%1\".")
                                           : Tr::tr("The module has no button \"%1\"."))
                            .arg(name));
    if (buttons.size() == 1)
        return buttons.first();
    QStringList names;
    for (const OfferedButton& each : std::as_const(buttons))
        names.append(each.row.text);
    return fail(names.isEmpty() ? Tr::tr("The module has no dice.")
                                : Tr::tr("Name one of: %1.").arg(names.join(", "_L1)));
}

} // namespace

Result<QString> perform(Automation& play, const action::Choose& action)
{
    const Draft& draft = play.draft();
    if (const Entity* deck = draft.view().entities().find(action.pieces.value(0));
        deck != nullptr && deck->isDeck())
        return commandDeck(play, deck->handle, action);
    Result<QList<Handle>> pieces = draft.find(action.pieces);
    TRY(pieces);
    const QString name = draft.nameOf(*pieces);
    for (Handle& piece : *pieces) {
        TRY(checkMayPlayOn(play, play.placeOf(piece)));
        piece = withPrototypesExpanded(play, piece);
    }
    play.select(*pieces);
    play.isStackExpanded = action.isStackExpanded;
    const Result<MenuLine> line = usableLine(play, pieces->first(), action);
    TRY(line);
    play.chosenPlace = line->place;
    pressOn(play, *pieces, line->row.key, action.click);
    if (action.isHotkeyToo)
        fireHotkey(play, line->row.key);
    return u"%1: %2"_s.arg(name, withoutMarkup(line->row.text));
}

Result<QString> perform(Automation& play, const action::Press& action)
{
    if (const auto* key = std::get_if<Key>(&action.button)) {
        if (!fireHotkey(play, *key))
            return fail(Tr::tr("No button or deck has the key %1.").arg(key->text()));
        return key->text();
    }
    const Result<OfferedButton> chosen = chosenButton(play, action);
    TRY(chosen);
    if (!chosen->row.isEnabled)
        return fail(Tr::tr("\"%1\" cannot be pressed now.").arg(chosen->row.text));
    press(play, *chosen->button);
    return chosen->row.text;
}

Result<QString> perform(Automation& play, const order::SetTurn& action)
{
    changeTurn(play, action);
    return Tr::tr("Set the turn");
}

Result<QString> plan(Draft& draft, const order::Play& order)
{
    if (draft.module().isStandIn() && !std::holds_alternative<action::Join>(order.action))
        return fail(
            Tr::tr("Playing needs the module, which is missing. The game can still be edited by hand."));
    Automation play(draft, order.answers);
    Result<QString> title =
        std::visit([&](const auto& action) { return perform(play, action); }, order.action);
    if (!title && !play.isStopped())
        return title;
    if (draft.hasCommands() && !play.isStopped())
        play.settleLayers();
    if (std::holds_alternative<action::Choose>(order.action) || !play.selection().isEmpty())
        draft.select(play.selection());
    return play.outcome(title.value_or(QString()));
}

} // namespace hexlens
