#include "ui/dialogs/edit_dialogs.h"

#include "core/game/finding.h"
#include "core/queries/summary.h"
#include "ui/dialogs/form_dialog.h"

#include <QCheckBox>
#include <QComboBox>
#include <QLineEdit>
#include <QPlainTextEdit>

namespace hexlens {
namespace {

/// A refusal stays in the dialog, where it can be corrected.
Result<void> tryEdit(Editor& editor, const Order& order)
{
    Result<void> checked = editor.check({order});
    if (checked)
        QMetaObject::invokeMethod(&editor, [&editor, order] { editor.edit({order}); }, Qt::QueuedConnection);
    return checked;
}

} // namespace

void editNote(const Document& document, Editor& editor, const Note& note, QWidget* parent)
{
    const bool isPersonal = note.kind == Note::Kind::Private || note.kind == Note::Kind::Delayed;
    const bool isReadOnly = isPersonal && note.owner != document.view()->viewer().id;
    const bool isNewDelayed = note.kind == Note::Kind::Delayed && note.title.isEmpty();
    auto* dialog =
        new FormDialog(isNewDelayed ? Tr::tr("A delayed note") : noteTitle(note), Tr::tr("OK"), parent);
    auto* title = isNewDelayed ? dialog->add("title", Tr::tr("&Title:"), new QLineEdit) : nullptr;
    auto* text = dialog->add("note", {}, new QPlainTextEdit(note.text));
    text->setAccessibleName(dialog->windowTitle());
    text->setTabChangesFocus(true);
    text->setReadOnly(isReadOnly);
    auto* reveals = note.isHidden && !isReadOnly
                        ? dialog->add("reveal", {}, new QCheckBox(Tr::tr("&Reveal it to everyone")))
                        : nullptr;
    dialog->resize(560, 400);
    dialog->ask([=, &editor] {
        const bool isHidden = reveals && !reveals->isChecked();
        if (isReadOnly || (text->toPlainText() == note.text && isHidden == note.isHidden))
            return Result<void>();
        return tryEdit(editor, order::SetNote{note.kind, text->toPlainText(),
                                              title ? title->text().trimmed() : note.title, isHidden});
    });
}

void editStoredProperty(const QList<PieceId>& pieces, Editor& editor, QWidget* parent)
{
    auto* dialog = new FormDialog(Tr::tr("A stored property"), Tr::tr("OK"), parent);
    auto* name = dialog->add("name", Tr::tr("&Name:"), new QLineEdit);
    auto* value = dialog->add("value", Tr::tr("&Value:"), new QLineEdit);
    auto* removes = dialog->add("remove", {}, new QCheckBox(Tr::tr("&Remove the property")));
    QObject::connect(removes, &QCheckBox::toggled, value, &QWidget::setDisabled);
    dialog->ask([=, &editor] {
        return tryEdit(editor,
                       order::SetStored{pieces, name->text().trimmed(),
                                        removes->isChecked() ? std::nullopt : std::optional(value->text())});
    });
}

void askForDestination(const Document& document, const MapDefinition* offered, Editor& editor,
                       const QList<PieceId>& pieces, QWidget* parent)
{
    auto* dialog = new FormDialog(Tr::tr("Move to"), Tr::tr("Move"), parent);
    auto* place = dialog->add("place", Tr::tr("&Hex, zone, deck or x,y:"), new QLineEdit);
    auto* map = dialog->add("map", Tr::tr("&Map:"), new QComboBox);
    const QList<const MapDefinition*> maps = document.view()->maps();
    for (const MapDefinition* open : maps)
        map->addItem(document.view()->module().glossary().map(open->name));
    map->setCurrentIndex(toInt(maps.indexOf(offered)));
    dialog->ask([=, view = document.view(), &editor]() -> Result<void> {
        const MapDefinition& target = *maps[map->currentIndex()];
        const Result<QPoint> point =
            findPlace(*view, target, view->module().glossary().originalPlace(place->text()));
        TRY(point);
        const order::Move move{pieces, {target.index, *point}};
        if (!editor.isPlaying())
            return tryEdit(editor, move);
        editor.perform({move});
        return {};
    });
}

void repairRoster(const Document& document, Editor& editor, QWidget* parent)
{
    auto* dialog = new FormDialog(Tr::tr("Repair the roster"), Tr::tr("Repair"), parent);
    dialog->explain(Tr::tr("For a player who has lost their password or left. A new password also gets the "
                           "player's masked and hidden "
                           "pieces and private notes. Without one, the side is freed."));
    auto* seat = dialog->add("seat", Tr::tr("P&layer:"), new QComboBox);
    const QList<Player> players = document.view()->state().players;
    for (const Player& player : players)
        seat->addItem(
            u"%1 (%2)"_s.arg(player.name, player.side.isEmpty() ? Tr::tr("observer") : player.side));
    auto* password = dialog->add("password", Tr::tr("New &password:"), new QLineEdit);
    auto* name = dialog->add("name", Tr::tr("New &name:"), new QLineEdit);
    password->setEchoMode(QLineEdit::PasswordEchoOnEdit);
    name->setPlaceholderText(Tr::tr("as before"));
    dialog->ask([=, &editor] {
        const Player& player = players[seat->currentIndex()];
        return password->text().isEmpty()
                   ? tryEdit(editor, order::FreeSide{player.side})
                   : tryEdit(editor, order::HandOver{player.id.text(), PlayerId(password->text()),
                                                     name->text().trimmed()});
    });
}

} // namespace hexlens
