#include "ui/play/seat_dialogs.h"

#include "core/game/new_game.h"
#include "core/play/free_sides.h"
#include "ui/dialogs/form_dialog.h"
#include "ui/document/preferences.h"
#include "ui/play/password_field.h"
#include "ui/widgets/controls.h"

#include <QComboBox>

namespace hexlens {
namespace {

struct SeatFields {
    PasswordField password;
    QLineEdit* name;
    QComboBox* side;

    SeatFields(FormDialog& dialog, const Desk& desk)
        : password(dialog, desk),
          name(dialog.add("name", Tr::tr("Your &name:"), new QLineEdit(Preferences().playerName()))),
          side(dialog.add("side", Tr::tr("&Side:"), new QComboBox))
    {
        side->setPlaceholderText(Tr::tr("Choose one"));
        dialog.setRowVisible(side, !desk.document->game()->module->sides().isEmpty());
        dialog.explain(Tr::tr("Use the password of your VASSAL preferences, and no valuable one: saves and "
                              "logs hold it in the clear."));
    }

    void offer(const QStringList& sides, const Glossary& glossary) const
    {
        side->clear();
        for (const QString& each : sides)
            side->addItem(glossary.side(each), each);
        side->addItem(Tr::tr("No side"), u""_s);
        side->setCurrentIndex(0);
    }

    /// The seat that the typed password holds, or else the free ones.
    void follow(const GameState& truth) const
    {
        const Viewer seated = truth.viewerFor(password.value());
        QStringList sides = freeSides(truth);
        if (!seated.side.isEmpty())
            sides.prepend(seated.side);
        sides.removeDuplicates();
        offer(sides, truth.module->glossary());
        // In a full game, an unknown password is more likely a slip than a new player.
        const bool isFull =
            !truth.module->sides().isEmpty()
            && std::ranges::none_of(sides, [](const QString& each) { return !isSharedSide(each); });
        if (seated.name.isEmpty() && isFull && !truth.players.isEmpty())
            side->setCurrentIndex(-1);
        name->setEnabled(seated.name.isEmpty());
        if (!name->isModified() || !seated.name.isEmpty())
            name->setText(seated.name.isEmpty() ? Preferences().playerName() : seated.name);
    }

    /// With the password known, the next key would otherwise wipe it out.
    void focusWhatIsMissing() const
    {
        if (password.value() && name->text().isEmpty())
            name->setFocus();
    }

    void remember() const
    {
        if (name->isEnabled() || (Preferences().playerName().isEmpty() && password.isUsersOwn()))
            Preferences().setPlayerName(name->text());
        password.remember();
    }
};

} // namespace

void askForSeat(const Desk& desk, const GameState& truth, const QString& title, const QString& acceptText,
                const std::function<void(const action::Join&)>& use)
{
    auto* dialog = new FormDialog(title, acceptText, desk.window);
    const SeatFields seat(*dialog, desk);
    seat.follow(truth);
    QObject::connect(seat.password.field(), &QLineEdit::textChanged, dialog,
                     [seat, truth] { seat.follow(truth); });

    dialog->ask([=]() -> Result<void> {
        if (!seat.password.value())
            return fail(Tr::tr("A seat needs a password and a name."));
        if (seat.side->currentIndex() < 0)
            return fail(
                Tr::tr("Nobody with that password has joined this game. Check it, or choose a side."));
        const Viewpoint viewpoint{seat.password.value()};
        const action::Join join{seat.side->currentData().toString(), seat.name->text()};
        TRY(planEdit(truth, viewpoint, join));
        seat.remember();
        desk.document->setViewpoint(viewpoint);
        use(join);
        return {};
    });
    seat.focusWhatIsMissing();
}

void askForNewGame(const Desk& desk, const std::function<void(const QString&, const NewGame&)>& use)
{
    const Module::Pointer module = desk.document->game()->module;
    auto* dialog = new FormDialog(Tr::tr("New game of %1").arg(module->glossary().component(module->name())),
                                  Tr::tr("Start"), desk.window);
    const SeatFields seat(*dialog, desk);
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
        if (seat.password.value() || !wish.side.isEmpty()) {
            if (!seat.password.value() || seat.name->text().trimmed().isEmpty())
                return fail(Tr::tr("A seat needs a password and a name."));
            wish.viewpoint.password = seat.password.value();
            wish.name = seat.name->text();
        }
        for (const auto& [map, box] : boards.asKeyValueRange()) {
            if (box->isEnabled())
                wish.boards.insert(map, box->currentText());
        }
        seat.remember();
        use(setup->currentData().toString(), wish);
        return {};
    });
    seat.focusWhatIsMissing();
}

} // namespace hexlens
