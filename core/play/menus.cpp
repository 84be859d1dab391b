#include "core/play/menus.h"

#include "core/base/near_matches.h"
#include "core/piece/traits/actions.h"
#include "core/piece/traits/rotation.h"
#include "core/play/automation/buttons.h"
#include "core/play/automation/decks.h"
#include "core/play/automation/geometry.h"
#include "core/play/automation/making.h"
#include "core/play/automation/menu_builder.h"
#include "core/play/keys/vasl_keys.h"

#include <QJsonArray>

namespace hexlens {
namespace {

bool listensTo(Automation& play, Handle piece, const Key& key)
{
    if (isBehindConcealment(play, piece))
        return false;
    // By what the player sees of the piece, so that the answer tells nothing of what is under a mask.
    for (const TraitType::Pointer& trait : play.draft().view().entities()[piece].piece.type->traits()) {
        if (std::ranges::count(play.keysOf(trait).bindings, key, &Binding::key) > 0)
            return true;
    }
    return false;
}

bool isInButton(const Fields& type, QPointF point)
{
    if (type.flag(field::button.wholePiece))
        return true;
    if (type.number(field::button.version) == 0)
        return QRectF(type.point(field::button.x, field::button.y),
                      QSizeF(type.number(field::button.width), type.number(field::button.height)))
            .contains(point);
    Zone area;
    const QStringList numbers = type.rest();
    for (qsizetype i = 0; i + 1 < numbers.size(); i += 2)
        area.outline.append(command::pointOf(numbers[i], numbers[i + 1]));
    return area.contains(point.toPoint());
}

} // namespace

QJsonObject MenuRow::toJson() const
{
    return {{"entry"_L1, entry},
            {"text"_L1, text},
            {"enabled"_L1, isEnabled},
            {"path"_L1, QJsonArray::fromStringList(path)},
            {"key"_L1, key.name.isEmpty() ? key.text() : QString()},
            {"submenu"_L1, kind == Kind::Submenu}};
}

Result<const Entity*> findDeck(const GameView& view, const QString& name)
{
    QStringList names;
    for (const Entity* entity : view.entities().decks()) {
        if (entity->isRegistered
            && (names.emplaceBack(deckName(*entity)).compare(name, Qt::CaseInsensitive) == 0
                || entity->id.text() == name))
            return entity;
    }
    return fail(Tr::tr("There is no deck \"%1\" in view.").arg(name) + didYouMean(name, names));
}

Result<QList<MenuRow>> menuOf(const GameState& truth, const Viewpoint& viewpoint, const PieceId& pieceOrDeck)
{
    Rehearsal rehearsal(truth, viewpoint);
    const Result<Handle> found = findMenuOwner(rehearsal.draft, pieceOrDeck);
    TRY(found);
    const Handle owner = withPrototypesExpanded(rehearsal.play, *found);
    rehearsal.play.select({owner});
    QList<MenuRow> rows;
    for (const MenuLine& line : menuLines(rehearsal.play, owner))
        rows.append(line.row);
    return rows;
}

bool isPieceKey(const GameState& truth, const Viewpoint& viewpoint, const QList<PieceId>& pieces,
                const Key& key)
{
    if (pieces.isEmpty())
        return false;
    Rehearsal rehearsal(truth, viewpoint);
    return std::ranges::any_of(rehearsal.draft.find(pieces).value_or(QList<Handle>()),
                               [&](Handle piece) { return listensTo(rehearsal.play, piece, key); });
}

Place handPlace(const GameView& view, const MapDefinition& hand)
{
    Evaluation evaluation;
    const std::vector<const Entity*> held = view.lyingOn(hand, evaluation);
    return {hand.index, held.empty() ? QPoint(100, 100) : held.front()->place.position};
}

bool isHotkey(const GameState& truth, const Viewpoint& viewpoint, const Key& key)
{
    Rehearsal rehearsal(truth, viewpoint);
    Automation& play = rehearsal.play;
    for (const Entity* deck : truth.entities.decks()) {
        if (std::ranges::count(deckCommands(play, deck->handle), key, &DeckCommand::key) > 0)
            return true;
    }
    return std::ranges::any_of(play.buttons(), [&](const Button& button) {
        return button.hotkey == key && button.kind != ButtonKind::Menu;
    });
}

Result<QStringList> cardsToChoose(const GameState& truth, const Viewpoint& viewpoint, const PieceId& deck)
{
    Rehearsal rehearsal(truth, viewpoint);
    const Result<Handle> found = findMenuOwner(rehearsal.draft, deck);
    TRY(found);
    TRY(checkMayChoose(rehearsal.play, *found));
    QStringList texts;
    for (const auto& [text, card] : cardList(rehearsal.play, *found))
        texts.append(text);
    return texts;
}

QList<PieceButton> buttonsAt(const Piece& shown, QPoint point)
{
    QList<PieceButton> buttons;
    QPointF local = point;
    for (qsizetype i = 0; i < shown.traitCount(); ++i) {
        const TraitType& trait = shown.trait(i);
        if (trait.as<Rotation>())
            local = turned(local, {}, -angleOf(shown, i));
        else if (trait.is(field::button) && isInButton(trait.fields(), local))
            buttons.append({Key::parse(trait.fields().text(field::button.key)),
                            trait.fields().flag(field::button.opensMenu)});
    }
    return buttons;
}

} // namespace hexlens
