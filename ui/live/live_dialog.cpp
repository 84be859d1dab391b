#include "ui/live/live_dialog.h"

#include "ui/dialogs/form_dialog.h"
#include "ui/document/preferences.h"
#include "ui/live/live_game.h"
#include "ui/play/password_field.h"

#include <QComboBox>
#include <QLineEdit>
#include <QPushButton>
#include <QSpinBox>

namespace hexlens {
namespace {

constexpr auto liveAddressKey = "live/address"_L1;

/// In the order of the dialog's list.
enum class LiveWay : std::uint8_t { Join, Host, TakeFromPeer, BringToPeer, Official };

struct LiveFields {
    QComboBox* how;
    QLineEdit* address;
    QLineEdit* networkPassword;
    QComboBox* reach;
    QSpinBox* port;
    QLineEdit* room;
    QLineEdit* name;

    LiveFields(FormDialog& dialog, const Desk& desk)
        : how(dialog.add("how", Tr::tr("&How:"), new QComboBox)),
          address(dialog.add("address", Tr::tr("&Address:"),
                             new QLineEdit(Preferences().value(liveAddressKey).toString()))),
          networkPassword(dialog.add("networkPassword", Tr::tr("Net&work password:"),
                                     new QLineEdit(live::usualNetworkPassword))),
          reach(dialog.add("reach", Tr::tr("&Open to:"), new QComboBox)),
          port(dialog.add("port", Tr::tr("Por&t:"), new QSpinBox)),
          room(dialog.add("room", Tr::tr("&Room:"), new QLineEdit(Tr::tr("Our game")))),
          name(dialog.add("name", Tr::tr("Your &name:"), new QLineEdit(desk.document->view()->viewer().name)))
    {
        how->addItems({Tr::tr("Join a server"), Tr::tr("Host the open game on this computer"),
                       Tr::tr("Call a VASSAL peer, and take their game"),
                       Tr::tr("Call a VASSAL peer, and bring the open game"),
                       Tr::tr("Join VASSAL's public server")});
        address->setPlaceholderText(Tr::tr("Such as 192.168.1.20:5050"));
        reach->addItems({Tr::tr("This computer alone"), Tr::tr("Anyone who can reach this computer")});
        port->setRange(0, std::numeric_limits<quint16>::max());
        port->setSpecialValueText(Tr::tr("Any free one"));
        port->setValue(live::usualPort);
        if (name->text().isEmpty())
            name->setText(Preferences().playerName());
    }

    LiveWay way() const { return static_cast<LiveWay>(how->currentIndex()); }
    bool isToPeer() const { return way() == LiveWay::TakeFromPeer || way() == LiveWay::BringToPeer; }
    bool bringsGame() const { return way() == LiveWay::Host || way() == LiveWay::BringToPeer; }

    void showRows(FormDialog& dialog) const
    {
        dialog.setRowVisible(address, way() == LiveWay::Join || isToPeer());
        dialog.setRowVisible(networkPassword, isToPeer());
        for (QWidget* field : std::initializer_list<QWidget*>{reach, port, room})
            dialog.setRowVisible(field, way() == LiveWay::Host);
    }

    Result<live::Destination> destination() const
    {
        using Kind = live::Destination::Kind;
        if (way() == LiveWay::Host) {
            TRY(live::checkRoomName(room->text().trimmed()));
            live::Address own = live::Address::onThisComputer(static_cast<quint16>(port->value()));
            if (reach->currentIndex() == 1)
                own.host = u"0.0.0.0"_s;
            return live::Destination{Kind::OwnServer, own};
        }
        const Result<live::Address> called =
            live::Address::parse(way() == LiveWay::Official ? u"official"_s : address->text());
        TRY(called);
        return live::Destination{isToPeer() ? Kind::Peer : Kind::Server, *called,
                                 networkPassword->text().trimmed()};
    }
};

} // namespace

void askHowToPlayLive(const Desk& desk, LiveGame& game)
{
    const Module& module = *desk.document->game()->module;
    auto* dialog = new FormDialog(Tr::tr("Play %1 live").arg(module.glossary().component(module.name())),
                                  Tr::tr("Connect"), desk.window);
    const LiveFields fields(*dialog, desk);
    const PasswordField password(*dialog, desk);
    auto* makeUp = dialog->add("makeUp", u" "_s, new QPushButton(Tr::tr("&Make One Up for a New Game")));
    makeUp->setAutoDefault(false);
    QObject::connect(makeUp, &QPushButton::clicked, dialog, [field = password.field()] {
        field->setEchoMode(QLineEdit::Normal); // to be noted down
        field->setText(live::randomWord());
    });
    dialog->explain(
        Tr::tr("Nothing in live play is encrypted. Whoever enters your room is sent the whole game, with all "
               "hands and every player's password, so use no password of value. Others see your "
               "name, and on VASSAL's servers your network address."));
    const auto showRows = [=] {
        fields.showRows(*dialog);
        dialog->adjustSize();
    };
    QObject::connect(fields.how, &QComboBox::currentIndexChanged, dialog, showRows);
    showRows();
    dialog->ask([=, &game]() -> Result<void> {
        const Result<live::Destination> destination = fields.destination();
        TRY(destination);
        const QString name = fields.name->text().trimmed();
        if (name.isEmpty())
            return fail(Tr::tr("Give the name by which the others will see you."));
        TRY(game.call(*destination, name, password.value()));
        password.remember();
        Preferences().setValue(liveAddressKey, fields.address->text().trimmed());
        if (Preferences().playerName().isEmpty())
            Preferences().setPlayerName(name);
        if (!fields.bringsGame())
            return fields.isToPeer() ? game.table()->join({}) : Result<void>();
        if (password.value() != desk.document->viewpoint().password)
            desk.document->setViewpoint({password.value()});
        return game.openRoom(fields.room->text().trimmed());
    });
}

} // namespace hexlens
