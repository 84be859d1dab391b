#pragma once

#include "ui/document/editor.h"

class QMainWindow;

namespace hexlens {

class Docks;

/// Gives each workspace its own arrangement of panels, and keeps it for each module.
class Layouts : public QObject {
    Q_OBJECT

public:
    Layouts(QMainWindow& window, Docks& docks, const Document& document, const Editor& editor);

    /// The present workspace's. Call it once a game has opened; it then follows the workspace by itself.
    void show();
    void store();
    /// As at first, for the room that the window has now.
    void reset();

signals:
    void shown();

private:
    struct Occasion {
        QString module;
        Workspace workspace;

        QString key() const;
    };

    void arrangeAsAtFirst();

    QMainWindow* m_window;
    Docks* m_docks;
    const Document* m_document;
    const Editor* m_editor;
    std::optional<Occasion> m_shown;
};

} // namespace hexlens
