#include "ui/dialogs/file_dialogs.h"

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

QString nameBeside(const QString& gamePath, const QString& ending)
{
    const QFileInfo game(gamePath);
    const QDir folder(game.dir().exists() && !gamePath.startsWith(u':') ? game.absolutePath()
                                                                        : Preferences().lastFolder());
    return folder.filePath(game.completeBaseName().section(": "_L1, -1) + ending);
}

} // namespace hexlens
