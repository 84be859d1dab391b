#include "ui/play/draw_dialog.h"

#include "core/piece/traits/basic.h"
#include "core/play/menus.h"
#include "core/queries/chat.h"
#include "ui/dialogs/form_dialog.h"

#include <QComboBox>
#include <QListWidget>
#include <QSpinBox>

namespace hexlens {
namespace {

QList<std::pair<QString, Place>> placesToDrawTo(const GameView& view, const Entity& deck)
{
    QList<std::pair<QString, Place>> places;
    for (const MapDefinition* map : view.maps()) {
        if (map->stacking.isHand && (!map->onlyFor || map->onlyFor->contains(view.viewer().side)))
            places.append({view.module().glossary().map(map->name), handPlace(view, *map)});
    }
    const int width = deck.piece.basic().as<Deck>()->size.width();
    const QPoint aside(deck.place.position.x() > width * 3 / 2 ? -width - 10 : width + 10, 0);
    places.append({Tr::tr("Beside the deck"), {deck.place.map, deck.place.position + aside}});
    return places;
}

} // namespace

void askWhatToDraw(const Desk& desk, const PieceId& deck, bool choosesCards)
{
    const GameView& view = *desk.document->view();
    const Entity* pile = view.entities().find(deck);
    if (pile == nullptr || !pile->isDeck())
        return;
    auto* dialog = new FormDialog(Tr::tr("Draw cards"), Tr::tr("Draw"), desk.window);
    QSpinBox* count = choosesCards ? nullptr : dialog->add("count", Tr::tr("&How many:"), new QSpinBox);
    QListWidget* list = choosesCards ? dialog->add("cards", Tr::tr("&Cards:"), new QListWidget) : nullptr;
    const QStringList cards =
        choosesCards
            ? cardsToChoose(desk.editor->truth(), desk.document->viewpoint(), deck).value_or(QStringList())
            : QStringList();
    if (list) {
        list->setSelectionMode(QAbstractItemView::ExtendedSelection);
        for (const QString& card : cards)
            list->addItem(withoutMarkup(card));
    } else if (count) {
        count->setRange(1, toInt(pile->members.size()));
    }
    const QList<std::pair<QString, Place>> places = placesToDrawTo(view, *pile);
    auto* where = dialog->add("to", Tr::tr("&To:"), new QComboBox);
    for (const auto& [text, place] : places)
        where->addItem(text);
    dialog->ask([=]() -> Result<void> {
        action::Draw draw{deck, places[where->currentIndex()].second, count ? count->value() : 1};
        if (list) {
            for (const QListWidgetItem* item : list->selectedItems())
                draw.cards.append(cards[list->row(item)]);
        }
        if (list != nullptr && draw.cards.isEmpty())
            return fail(Tr::tr("Select one or more cards."));
        desk.editor->play({draw});
        return {};
    });
}

} // namespace hexlens
