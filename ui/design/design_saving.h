#pragma once

#include "core/session/safe_writer.h"
#include "ui/design/design_document.h"
#include "ui/document/job.h"
#include "ui/window/desk.h"

namespace hexlens {

/// Writes the designed module with its set-ups brought up to date, and asks before edits are lost.
class DesignSaving : public QObject {
    Q_OBJECT

public:
    using Then = std::function<void()>;

    DesignSaving(Desk desk, DesignDocument& document);

    const QString& path() const { return m_path; }
    void save(const Then& then);
    void saveAs(const Then& then);
    void whenSafeToClose(const Then& then);

signals:
    void saved();

private:
    struct Consent {
        bool toLoss = false;
        SafeWriter::IfChanged ifChanged = SafeWriter::IfChanged::Refuse;
    };

    void write(const QString& path, Consent consent, const Then& then);

    Desk m_desk;
    DesignDocument* m_document;
    QString m_path;
    SafeWriter m_writer;
    Job m_writing;
};

} // namespace hexlens
