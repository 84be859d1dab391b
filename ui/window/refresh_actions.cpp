#include "ui/window/refresh_actions.h"

#include "core/session/refresh.h"
#include "core/session/safe_writer.h"
#include "ui/dialogs/file_dialogs.h"
#include "ui/dialogs/form_dialog.h"
#include "ui/widgets/controls.h"
#include "ui/window/open_actions.h"

#include <QCheckBox>
#include <QLabel>
#include <QPlainTextEdit>
#include <QVersionNumber>

namespace hexlens {
namespace {

/// The worst first. Pieces of which the same is said share a paragraph.
QString refreshInWords(const Refresh& refresh)
{
    constexpr qsizetype mostNamed = 12;
    QMap<std::pair<int, QString>, QStringList> groups;
    for (const RefreshRow& row : refresh.rows) {
        if (const QString explanation = row.explanation(); !explanation.isEmpty())
            groups[{-qToUnderlying(row.outcome), explanation}].append(row.name);
    }
    QStringList paragraphs;
    for (const auto& [key, names] : groups.asKeyValueRange()) {
        QString list = names.mid(0, mostNamed).join(", "_L1);
        if (names.size() > mostNamed)
            list = Tr::tr("%1 and %n more", "things", toInt(names.size() - mostNamed)).arg(list);
        paragraphs.append((list + u'\n' + key.second).trimmed());
    }
    return paragraphs.join("\n\n"_L1);
}

void saveRefreshed(const Desk& desk, OpenActions* opening, const QByteArray& save)
{
    const std::shared_ptr<const Game> game = desk.document->game();
    askWhereToWrite(desk.window, Tr::tr("Save the updated game"), Tr::tr("Saved games (*.vsav)"),
                    nameBeside(*game, Tr::tr("-updated") + ".vsav"_L1), [=](const QString& path) {
                        const Result<SafeWriter::Outcome> written =
                            SafeWriter().write(path, save, SafeWriter::IfChanged::Overwrite);
                        if (written)
                            opening->openAsSamePlayer({.path = path, .module = game->module});
                        else
                            desk.notice->say(written.error().message);
                    });
}

void askToRefresh(const Desk& desk, OpenActions* opening)
{
    const Module& module = *desk.document->game()->module;
    auto* dialog = new FormDialog(Tr::tr("Update the game to version %1").arg(module.version()),
                                  Tr::tr("Save as a New File…"), desk.window);
    dialog->explain(Tr::tr(
        "Each piece takes on the traits that the module gives it now, and keeps its place and its state. "
        "Secret pieces are updated too, and stay secret. Your opponent needs the same version of the "
        "module."));
    auto* byName = dialog->add(
        "byName", {}, new QCheckBox(Tr::tr("Find pieces by their &names if the module has renumbered them")));
    auto* decks =
        dialog->add("decks", {}, new QCheckBox(Tr::tr("Give &decks their new settings and places")));
    QLabel* summary = dialog->add("summary", {}, plainLabel());
    summary->setWordWrap(true);
    auto* changes = dialog->add("changes", {}, new QPlainTextEdit);
    changes->setReadOnly(true);
    changes->setTabChangesFocus(true);
    changes->setAccessibleName(Tr::tr("What changes"));
    auto* job = new Job(dialog);
    auto result = std::make_shared<Result<Refresh>>();
    const auto tryOut = [=] {
        *result = fail(Tr::tr("The pieces are still being compared."));
        summary->setText(result->error().message);
        job->start([session = desk.editor->session(), viewpoint = desk.document->viewpoint(),
                    options = RefreshOptions{byName->isChecked(), decks->isChecked()}](
                       const Progress& /*progress*/) { return Refresh::of(session, viewpoint, options); },
                   [=](Result<Refresh> refresh) {
                       summary->setText(refresh ? refresh->summary() : refresh.error().message);
                       changes->setPlainText(refresh ? refreshInWords(*refresh) : QString());
                       *result = std::move(refresh);
                   });
    };
    for (QCheckBox* option : {byName, decks})
        QObject::connect(option, &QCheckBox::toggled, dialog, tryOut);
    QObject::connect(desk.editor, &Editor::sessionChanged, dialog, tryOut);
    tryOut();
    dialog->ask([=]() -> Result<void> {
        TRY(*result);
        QMetaObject::invokeMethod(
            desk.window, [desk, opening, save = (*result)->save] { saveRefreshed(desk, opening, save); },
            Qt::QueuedConnection);
        return {};
    });
}

/// Empty unless the game was last saved with a version before the module's.
QString earlierVersionOf(const Game& game)
{
    const QString saved =
        game.sourceAt(game.timeline.stepCount()).save->moduleData.value_or(Metadata{}).version;
    const QString loaded = game.module->version().trimmed();
    const bool isEarlier =
        saved != loaded && QVersionNumber::fromString(saved) <= QVersionNumber::fromString(loaded);
    return game.origin == Origin::File && !game.module->isStandIn() && isEarlier ? saved : QString();
}

} // namespace

void addRefreshing(const Desk& desk, const WindowParts& parts)
{
    OpenActions* opening = parts.opening;
    QAction* action =
        desk.actions->add(parts.toolsMenu, {"refresh", Tr::tr("Update the Game to Its Module…")}, desk.window,
                          [desk, opening] { askToRefresh(desk, opening); });
    action->setEnabled(false);
    auto* offer = new Banner("olderGame", Banner::Tone::Notice);
    parts.addBanner(offer);
    QObject::connect(opening, &OpenActions::opened, offer, [=] {
        const Game& game = *desk.document->game();
        action->setEnabled(!game.module->isStandIn() && game.origin != Origin::Board);
        offer->hide();
        if (const QString saved = earlierVersionOf(game); !saved.isEmpty())
            offer->sayBriefly(
                Tr::tr("This game was saved with version %1 of the module, and you have version %2.")
                    .arg(saved, game.module->version()),
                {{Tr::tr("Update It…"), [action] { action->trigger(); }}});
    });
}

} // namespace hexlens
