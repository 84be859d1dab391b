#include "ui/play/play_dialogs.h"

#include "core/piece/traits/basic.h"
#include "core/play/free_sides.h"
#include "core/play/menus.h"
#include "core/queries/chat.h"
#include "ui/dialogs/form_dialog.h"
#include "ui/document/preferences.h"
#include "ui/widgets/controls.h"

#include <QComboBox>
#include <QListWidget>
#include <QSpinBox>

namespace hexlens {
namespace {

struct SeatFields {
    QLineEdit* password;
    QLineEdit* name;
    QComboBox* side;

    SeatFields(FormDialog& dialog, const Document& document)
        : password(dialog.add("password", Tr::tr("&Password:"),
                              new QLineEdit(document.viewpoint().password.value_or(PlayerId()).text()))),
          name(dialog.add("name", Tr::tr("Your &name:"), new QLineEdit(Preferences().playerName()))),
          side(dialog.add("side", Tr::tr("&Side:"), new QComboBox))
    {
        password->setEchoMode(QLineEdit::Password);
        dialog.explain(Tr::tr("Use the password of your VASSAL preferences, and no valuable one: saves and "
                              "logs hold it in the clear."));
    }

    void offer(const QStringList& sides, const Glossary& glossary) const
    {
        for (const QString& each : sides)
            side->addItem(glossary.side(each), each);
        side->addItem(Tr::tr("No side"), u""_s);
    }

    void rememberName() const { Preferences().setPlayerName(name->text()); }
};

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

void askForSeat(const Desk& desk, const GameState& truth, const QString& title, const QString& acceptText,
                const std::function<void(const action::Join&)>& use)
{
    auto* dialog = new FormDialog(title, acceptText, desk.window);
    if (isSample(*truth.module))
        dialog->explain(Tr::tr("In the sample game, the passwords are \"red\" and \"blue\"."));
    const SeatFields seat(*dialog, *desk.document);
    const QStringList free = freeSides(truth);
    if (!truth.players.isEmpty())
        seat.side->addItem(Tr::tr("The one that I already hold"));
    seat.offer(free, truth.module->glossary());
    dialog->ask([=]() -> Result<void> {
        const Viewpoint viewpoint{PlayerId(seat.password->text())};
        const Viewer seated = truth.viewerFor(viewpoint.password);
        const bool keepsSeat = !seat.side->currentData().isValid();
        if (keepsSeat && seated.name.isEmpty())
            return fail(
                Tr::tr("Nobody with that password has joined this game. Check it, or choose a side."));
        const action::Join join{keepsSeat ? seated.side : seat.side->currentData().toString(),
                                keepsSeat ? seated.name : seat.name->text()};
        TRY(planEdit(truth, viewpoint, join));
        seat.rememberName();
        desk.document->setViewpoint(viewpoint);
        use(join);
        return {};
    });
}

void askForNewGame(const Desk& desk, const std::function<void(const QString&, const NewGame&)>& use)
{
    const Module::Pointer module = desk.document->game()->module;
    auto* dialog = new FormDialog(Tr::tr("New game of %1").arg(module->glossary().component(module->name())),
                                  Tr::tr("Start"), desk.window);
    const SeatFields seat(*dialog, *desk.document);
    seat.offer(module->sides(), module->glossary());
    auto* setup = dialog->add("setup", Tr::tr("Se&t-up:"), new QComboBox);
    setup->addItem(Tr::tr("The module's starting position"));
    for (const PredefinedSetup& each : module->setups()) {
        const QStringList path = each.menu + QStringList{each.name};
        if (!each.entry.isEmpty())
            setup->addItem(module->titleOf(each), path.join(u'/'));
    }
    QMap<QString, QComboBox*> boards;
    for (const MapDefinition* map : mapsWithChoiceOfBoard(*module)) {
        auto* box = dialog->add(
            "board",
            Tr::tr("Board of %1:").arg(withoutMnemonics(module->glossary().map(map->name).remove(u'<'))),
            new QComboBox);
        box->addItems(map->boardNames());
        boards.insert(map->name, box);
        QObject::connect(setup, &QComboBox::currentIndexChanged, box,
                         [box](int index) { box->setEnabled(index == 0); });
    }
    if (const QString warning = customCodeWarning(*module); !warning.isEmpty())
        dialog->explain(warning);
    dialog->ask([=]() -> Result<void> {
        NewGame wish;
        wish.side = seat.side->currentData().toString();
        if (!seat.password->text().isEmpty() || !wish.side.isEmpty()) {
            if (seat.password->text().isEmpty() || seat.name->text().trimmed().isEmpty())
                return fail(Tr::tr("A seat needs a password and a name."));
            wish.viewpoint.password = PlayerId(seat.password->text());
            wish.name = seat.name->text();
        }
        for (const auto& [map, box] : boards.asKeyValueRange()) {
            if (box->isEnabled())
                wish.boards.insert(map, box->currentText());
        }
        seat.rememberName();
        use(setup->currentData().toString(), wish);
        return {};
    });
}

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
