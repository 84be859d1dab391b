#include "ui/dialogs/file_dialogs.h"

#include "core/game/game.h"
#include "ui/document/preferences.h"

#include <QFileDialog>

namespace hexlens {
namespace {

QFileDialog* fileDialog(QWidget* parent, const QString& title, const QString& filter,
                        QFileDialog::FileMode mode)
{
    auto* dialog = new QFileDialog(parent, title, Preferences().lastFolder(), filter);
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    dialog->setFileMode(mode);
    return dialog;
}

void openForOne(QFileDialog* dialog, const std::function<void(const QString&)>& use)
{
    QObject::connect(dialog, &QFileDialog::fileSelected, dialog->parent(), use, Qt::QueuedConnection);
    dialog->open();
}

} // namespace

void askForFiles(QWidget* parent, const QString& title, const QString& filter,
                 const std::function<void(const QStringList&)>& use)
{
    QFileDialog* dialog = fileDialog(parent, title, filter, QFileDialog::ExistingFiles);
    QObject::connect(dialog, &QFileDialog::filesSelected, parent, use, Qt::QueuedConnection);
    dialog->open();
}

void askForFile(QWidget* parent, const QString& title, const QString& filter,
                const std::function<void(const QString&)>& use)
{
    openForOne(fileDialog(parent, title, filter, QFileDialog::ExistingFile), use);
}

void askForFolder(QWidget* parent, const QString& title, const std::function<void(const QString&)>& use)
{
    openForOne(fileDialog(parent, title, {}, QFileDialog::Directory), use);
}

void askWhereToWrite(QWidget* parent, const QString& title, const QString& filter, const QString& suggestion,
                     const std::function<void(const QString&)>& use)
{
    QFileDialog* dialog = fileDialog(parent, title, filter, QFileDialog::AnyFile);
    dialog->setAcceptMode(QFileDialog::AcceptSave);
    dialog->setDefaultSuffix(QFileInfo(suggestion).suffix());
    dialog->selectFile(suggestion);
    openForOne(dialog, use);
}

bool liesOnDisk(const Game& game)
{
    return isFromModule(game.origin) ? !isSample(*game.module)
                                     : game.origin != Origin::Sample && game.origin != Origin::Live;
}

QString nameBeside(const QString& path, const QString& ending)
{
    const QFileInfo file(path);
    const QDir folder(file.dir().exists() ? file.absolutePath() : Preferences().lastFolder());
    return folder.filePath(file.completeBaseName() + ending);
}

QString nameBeside(const Game& game, const QString& ending)
{
    const bool hasNoFile = isFromModule(game.origin);
    const QFileInfo file(hasNoFile ? game.module->path() : game.save.path);
    const QDir folder(liesOnDisk(game) && file.dir().exists() ? file.absolutePath()
                                                              : Preferences().lastFolder());
    // A set-up's path is its module's, a colon, and its name there.
    const QString name = QFileInfo(game.save.path).completeBaseName();
    return folder.filePath((hasNoFile ? name.section(": "_L1, -1) : name) + ending);
}

} // namespace hexlens
