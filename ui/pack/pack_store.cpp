#include "ui/pack/pack_store.h"

#include "core/archive/files.h"
#include "core/archive/text_file.h"
#include "core/gamepack/setup/pack_init.h"
#include "ui/dialogs/file_dialogs.h"
#include "ui/document/preferences.h"
#include "ui/widgets/banner.h"

#include <QFileInfo>

namespace hexlens {

PackStore::PackStore(const Desk& desk) : QObject(desk.window), m_desk(desk)
{
    using namespace std::chrono_literals;
    m_settling.setSingleShot(true);
    m_settling.setInterval(150ms);
    connect(&m_settling, &QTimer::timeout, this, &PackStore::reload);
    connect(&m_watcher, &QFileSystemWatcher::directoryChanged, &m_settling, qOverload<>(&QTimer::start));
    connect(&m_watcher, &QFileSystemWatcher::fileChanged, &m_settling, qOverload<>(&QTimer::start));
    connect(desk.document, &Document::changed, this, [this](ChangeSet what) {
        if (what.testFlag(Change::Game))
            locate();
    });
}

void PackStore::startReading()
{
    if (!std::exchange(m_isReading, true))
        locate();
}

QString PackStore::settingsKey() const
{
    const QString module = QFileInfo(m_desk.document->game()->module->path()).absoluteFilePath();
    return "packs/"_L1 + QString::fromLatin1(digestOf(module.toUtf8()).toHex().left(16));
}

void PackStore::locate()
{
    const Module& module = *m_desk.document->game()->module;
    const pack::PackFolder chosen(Preferences().value(settingsKey()).toString());
    if (module.isStandIn())
        m_folder = pack::PackFolder(QString());
    else
        m_folder =
            !chosen.path().isEmpty() && chosen.exists() ? chosen : pack::PackFolder::beside(module.path());
    m_edits.clear();
    m_content = {};
    emit changed();
    reload();
}

PackStore::Content PackStore::contentOf(const pack::PackFolder& folder)
{
    Content content;
    if (!folder.exists())
        return content;
    const Result<pack::Pack::Pointer> loaded = folder.load();
    content.pack = loaded.value_or(nullptr);
    content.error = loaded ? QString() : loaded.error().message;
    if (const Result<pack::Rulebooks> books = pack::Rulebooks::load(folder))
        content.rulebooks = std::make_shared<const pack::Rulebooks>(*books);
    else
        content.rulebookError = books.error().message;
    return content;
}

void PackStore::reload()
{
    m_loading.cancel();
    if (const QStringList watched = m_watcher.files() + m_watcher.directories(); !watched.isEmpty())
        m_watcher.removePaths(watched);
    if (!m_isReading || m_folder.path().isEmpty())
        return;
    // Until there is a pack, the folder in which it will appear is watched.
    const QString around = m_folder.exists() ? QString() : QFileInfo(m_folder.path()).path();
    for (const QString& path : {around, m_folder.path(), m_folder.modelFile(), m_folder.file(u"rules"_s),
                                m_folder.file(u"rules/errata"_s)}) {
        if (!isBuiltIn() && QFileInfo::exists(path))
            m_watcher.addPath(path);
    }
    m_loading.start([folder = m_folder](const Progress& /*progress*/) { return contentOf(folder); },
                    [this](const Content& content) {
                        m_content = content;
                        emit changed();
                    });
}

void PackStore::choose(const QString& path)
{
    if (const Result<void> there = pack::PackFolder(path).mustExist(); !there) {
        m_desk.notice->say(there.error().message);
        return;
    }
    Preferences().setValue(settingsKey(), path);
    locate();
}

void PackStore::create()
{
    if (!isBuiltIn()) {
        createIn(m_folder);
        return;
    }
    askForFolder(m_desk.window, tr("Where to Put a Copy of the Pack"), [this](const QString& parent) {
        createIn(pack::PackFolder(parent + u'/' + QFileInfo(m_folder.path()).fileName()));
    });
}

void PackStore::createIn(const pack::PackFolder& folder)
{
    m_desk.task->start(
        [folder, model = m_folder,
         module = m_desk.document->game()->module](const Progress& progress) -> Result<QString> {
            if (const Result<QByteArray> copy = readWholeFile(model.modelFile()); copy && !folder.exists()) {
                TRY(folder.write(u"pack.json"_s, *copy));
            }
            return pack::initPack(folder, module, progress);
        },
        [this, folder](const Result<QString>& outcome) {
            if (outcome && folder.path() != m_folder.path())
                choose(folder.path());
            finishTask(outcome ? Result<QString>(tr("The game pack is in %1.").arg(folder.path())) : outcome);
        });
}

void PackStore::addRulebook(const QString& path, bool isErrata)
{
    m_desk.task->start(
        [folder = m_folder, path, isErrata](const Progress& /*progress*/) -> Result<QString> {
            const Result<QByteArray> content = readWholeFile(path);
            TRY(content);
            return pack::addRulebook(folder, {path, *content, {}, isErrata});
        },
        [this](const Result<QString>& outcome) { finishTask(outcome); });
}

void PackStore::finishTask(const Result<QString>& outcome)
{
    if (outcome && !outcome->contains(u'\n'))
        m_desk.tell(*outcome);
    else
        m_desk.notice->say(outcome ? *outcome : outcome.error().message);
    reload();
}

void PackStore::edit(const std::function<QJsonObject(const QJsonObject&)>& change)
{
    const Result<QJsonObject> before = m_folder.readJson();
    if (!before) {
        m_desk.notice->say(before.error().message);
        reload();
        return;
    }
    const QJsonObject after = change(*before);
    if (*before == after)
        return;
    if (const QString note = noteOnEncodingOfFile(m_folder.modelFile()); !note.isEmpty())
        m_desk.notice->say(note);
    if (const Result<void> stored = m_folder.store(after); !stored)
        m_desk.notice->say(stored.error().message);
    else
        m_edits.append({*before, after});
    constexpr qsizetype mostUndone = 100; // each holds the whole pack
    if (m_edits.size() > mostUndone)
        m_edits.removeFirst();
    reload();
}

void PackStore::undo()
{
    if (m_edits.isEmpty())
        return;
    const Edit last = m_edits.takeLast();
    const Result<void> stored =
        m_folder.readJson() == last.after
            ? m_folder.store(last.before)
            : fail(tr("The pack has been changed by another program since, so nothing was undone."));
    if (!stored) {
        m_edits.clear();
        m_desk.notice->say(stored.error().message);
    }
    reload();
}

} // namespace hexlens
