#pragma once

#include "core/session/safe_writer.h"
#include "core/session/writers.h"
#include "ui/window/desk.h"

class QMenu;

namespace hexlens {

/// Saving, finishing a turn, and the question before unsaved work is lost.
class SaveActions : public QObject {
    Q_OBJECT

public:
    using Then = std::function<void()>;

    SaveActions(const Desk& desk, QMenu* menu);

    /// Call it when a game has been opened.
    void startWith(const OpenRequest& request);
    /// Runs `then` at once if nothing is unsaved, and else only if the user saves or gives up the edits.
    void whenSafeToClose(const Then& then);

    bool hasUnsavedEdits() const;
    /// The name for the title bar.
    QString fileName() const;
    const SafeWriter& writer() const { return m_writer; }

signals:
    void statusChanged();
    /// The game is now in that file. A turn has been written to be sent.
    void written(const QString& path, bool isTurn);

private:
    using MakeBytes = std::function<Result<QByteArray>()>;

    Audience audience() const;
    void save(const Then& then);
    void saveAs(const Then& then);
    void saveStep();
    void saveTo(const QString& path, const Then& then);
    /// Whether Save may write to the file that it last wrote or opened.
    bool maySaveInPlace() const;
    void finishTurn(const Then& then);
    void writeTurn(const QString& path, const Then& then);
    /// A save keeps the position, but not the steps that the opponent is waiting for.
    bool wouldLoseTurn() const;
    void write(const QString& path, const MakeBytes& makeBytes, SafeWriter::Backup backup, const Then& then,
               SafeWriter::IfChanged ifChanged = SafeWriter::IfChanged::Refuse);
    /// What to do once the present edits have been written.
    Then markingSaved(const Then& then);
    void showStatus();

    Desk m_desk;
    Editor* m_editor;
    QAction* m_save;
    QAction* m_saveAs;
    QAction* m_saveStep;
    QAction* m_finish;
    QAction* m_forOlderVassal;
    SafeWriter m_writer;
    Job m_writing;  // not the desk's task: nothing may cancel a save
    QString m_path; ///< where Save writes; empty if it must ask
    QString m_name;
    QString m_lastTurn; ///< the log that was written last, from which the next takes its name
};

} // namespace hexlens
