#pragma once

#include "core/gamepack/rules/rulebooks.h"
#include "ui/window/desk.h"

#include <QFileSystemWatcher>
#include <QTimer>

namespace hexlens {

/// The open game's pack. It follows the files, so that a person can watch an agent fill them.
class PackStore : public QObject {
    Q_OBJECT

public:
    explicit PackStore(const Desk& desk);

    const pack::PackFolder& folder() const { return m_folder; }
    /// Null if there is none, or if it has an `error`.
    const pack::Pack::Pointer& pack() const { return m_content.pack; }
    const QString& error() const { return m_content.error; }
    const std::shared_ptr<const pack::Rulebooks>& rulebooks() const { return m_content.rulebooks; }
    const QString& rulebookError() const { return m_content.rulebookError; }
    /// The sample's pack is part of the program.
    bool isBuiltIn() const { return m_folder.path().startsWith(u':'); }

    /// Nothing is read until a panel shows.
    void startReading();
    /// Uses this folder for the game's module from now on.
    void choose(const QString& path);
    /// Makes the pack beside the module. For the sample it asks where, and copies the built-in one.
    void create();
    void addRulebook(const QString& path, bool isErrata);

    /// Changes `pack.json` as it is on disk now.
    void edit(const std::function<QJsonObject(const QJsonObject&)>& change);
    bool canUndo() const { return !m_edits.isEmpty(); }
    void undo();

signals:
    void changed();

private:
    struct Content {
        pack::Pack::Pointer pack{};
        QString error{};
        std::shared_ptr<const pack::Rulebooks> rulebooks = std::make_shared<const pack::Rulebooks>();
        QString rulebookError{};
    };
    struct Edit {
        QJsonObject before;
        QJsonObject after;
    };

    static Content contentOf(const pack::PackFolder& folder);
    QString settingsKey() const;
    void locate();
    void reload();
    void createIn(const pack::PackFolder& folder);
    void finishTask(const Result<QString>& outcome);

    Desk m_desk;
    pack::PackFolder m_folder{QString()};
    Content m_content;
    QList<Edit> m_edits;
    bool m_isReading = false;
    QFileSystemWatcher m_watcher;
    QTimer m_settling;
    Job m_loading;
};

} // namespace hexlens
