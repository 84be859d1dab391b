#pragma once

#include "core/session/safe_writer.h"
#include "core/session/writers.h"
#include "ui/window/desk.h"

class QMenu;

namespace hexlens {

/// Saving, recording a log, and the question before unsaved work is lost.
class SaveActions : public QObject {
    Q_OBJECT

public:
    using Then = std::function<void()>;

    SaveActions(const Desk& desk, QMenu* menu, Banner& recordingBanner);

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

private:
    using MakeBytes = std::function<Result<QByteArray>()>;

    Audience audience() const;
    void save(const Then& then);
    void saveAs(const Then& then);
    void saveStep();
    void saveTo(const QString& path, const Then& then);
    void switchRecording();
    /// Whether Save may write to the file that it last wrote or opened.
    bool maySaveInPlace() const;
    void finishRecording(const Then& then);
    void write(const QString& path, const MakeBytes& makeBytes, SafeWriter::Backup backup, const Then& then,
               SafeWriter::IfChanged ifChanged = SafeWriter::IfChanged::Refuse);
    /// What to do once the present edits have been written.
    Then markingSaved(const Then& then);
    void showStatus();

    Desk m_desk;
    Editor* m_editor;
    Banner* m_recordingBanner;
    QAction* m_save;
    QAction* m_saveAs;
    QAction* m_saveStep;
    QAction* m_record;
    QAction* m_forOlderVassal;
    SafeWriter m_writer;
    Job m_writing;  // not the desk's task: nothing may cancel a save
    QString m_path; ///< where Save writes; empty if it must ask
    QString m_name;
};

} // namespace hexlens
