#include "core/game/place_name.h"
#include "core/gamepack/model/lists.h"
#include "core/operations/pack/position.h"
#include "core/play/menus.h"
#include "core/play/toolbar.h"

namespace hexlens::pack {
namespace {

Answer toolbarAnswer(const Position& position)
{
    QStringList dice;
    QStringList others;
    for (const ToolbarButton& button :
         toolbarOf(position.game.timeline[position.step].state, position.viewpoint)) {
        const bool isDice = button.kind == ButtonKind::Dice || button.kind == ButtonKind::SymbolicDice;
        if (button.isEnabled && button.isShown && button.kind != ButtonKind::Menu
            && button.kind != ButtonKind::View)
            (isDice ? dice : others).append(u"%1 \"%2\""_s.arg(QString::number(button.index), button.text));
    }
    return {u"Dice: %1\nOther buttons: %2\nThe order \"press\" takes a button's number or its text."_s.arg(
        dice.join(", "_L1), atMost(100, others).join(", "_L1))};
}

QString menuLine(const Position& position, const PieceId& id)
{
    const Result<QList<MenuRow>> menu =
        menuOf(position.game.timeline[position.step].state, position.viewpoint, id);
    if (!menu)
        return menu.error().message;
    QStringList entries;
    for (const MenuRow& row : *menu) {
        if (row.isEnabled && row.kind == MenuRow::Kind::Command)
            entries.append(u"%1 %2\"%3\""_s.arg(
                QString::number(row.entry),
                row.path.isEmpty() ? QString() : row.path.join(" > "_L1) + " > "_L1, row.text));
    }
    return u"Menu, for the order \"command\" by \"entry\" or \"text\": %1"_s.arg(
        entries.isEmpty() ? u"none"_s : entries.join(", "_L1));
}

/// Without those that every piece has.
QString propertiesLine(const PieceInPlay& piece)
{
    const Piece& traits = piece.piece();
    QStringList pairs;
    for (const Property& property : piece.properties()) {
        const bool isCommon = property.trait == traits.traitCount() - 1
                              && traits.basic().propertyNames().contains(property.name);
        if (!property.value.isEmpty() && !isCommon)
            pairs.append(property.name + u'=' + property.value.simplified().left(80));
    }
    return u"Properties: %1"_s.arg(atMost(80, pairs).join(", "_L1));
}

Result<Answer> runPiece(Call& call)
{
    const Result<Position> position = Position::open(call, PackNeed::Optional);
    TRY(position);
    if (!call.has("piece"))
        return toolbarAnswer(*position);
    const GameView view = position->view();
    const Result<const Entity*> found = findPiece(view, call.text("piece"));
    const Entity* entity = found ? *found : findDeck(view, call.text("piece")).value_or(nullptr);
    if (!entity)
        return fail(found.error());
    if (entity->isDeck())
        return Answer{u"A deck. Cards: %1."_s.arg(entity->members.size()) + u'\n'
                      + menuLine(*position, entity->id)};

    Evaluation evaluation;
    const PieceInPlay piece(view.asSeen(evaluation), *entity);
    const Unit unit = Unit::of(*position->pack, piece.asSeen(), *entity);
    QStringList lines{unit.title()};
    if (const std::optional<MapIndex> map = piece.place().map)
        lines.last() +=
            u", %1, %2"_s.arg(view.module().map(*map).name, placeName(piece.asSeen(), piece.place()));
    if (!unit.side.isEmpty() || !unit.ratings.isEmpty())
        lines.append(u"Side: %1. Ratings: %2"_s.arg(unit.side, unit.ratingsText())
                     + cited(unit.cites.join("; "_L1)));
    return Answer{(lines << propertiesLine(piece) << menuLine(*position, entity->id)).join(u'\n')};
}

} // namespace

Operation pieceOperation()
{
    return {
        .name = u"piece"_s,
        .parameters = gameParameters() << Parameter{"piece", Parameter::Type::Text,
                                                    u"A tag, an id or a name; or a deck's name."_s},
        .run = runPiece,
        .defaultStep = DefaultStep::End,
        .tool = ToolForm{
            u"A piece's ratings, properties and menu commands. Without a piece: the toolbar's buttons and dice."_s}};
}

} // namespace hexlens::pack
