#include "ui/play/name_dialog.h"

#include "ui/dialogs/form_dialog.h"
#include "ui/document/preferences.h"

#include <QLineEdit>

namespace hexlens {

void withPlayerName(QWidget* parent, const std::function<void(const QString&)>& use)
{
    if (const QString known = Preferences().playerName(); !known.isEmpty()) {
        use(known);
        return;
    }
    auto* dialog = new FormDialog(Tr::tr("Join the game"), Tr::tr("Join"), parent);
    dialog->explain(
        Tr::tr("This game does not know your password yet. Your moves and rolls will bear your name."));
    const auto* name = dialog->add("name", Tr::tr("Your &name:"), new QLineEdit);
    dialog->ask([=]() -> Result<void> {
        if (name->text().trimmed().isEmpty())
            return fail(Tr::tr("A new player needs a name."));
        Preferences().setPlayerName(name->text());
        use(name->text());
        return {};
    });
}

} // namespace hexlens
