#include "ui/window/layouts.h"

#include "ui/document/preferences.h"
#include "ui/window/docks.h"

#include <QMainWindow>

namespace hexlens {
namespace {

constexpr auto layoutsKey = "window/layouts"_L1;
/// The one layout of a window that had no workspaces. It has the panels of Edit.
constexpr auto singleLayoutKey = "window/layout"_L1;

} // namespace

Layouts::Layouts(QMainWindow& window, Docks& docks, const Document& document, const Editor& editor)
    : QObject(&window), m_window(&window), m_docks(&docks), m_document(&document), m_editor(&editor)
{
    if (Preferences preferences; preferences.contains(singleLayoutKey)) {
        QVariantMap layouts = preferences.value(layoutsKey).toMap();
        layouts.insert(Occasion{{}, Workspace::Edit}.key(), preferences.value(singleLayoutKey));
        preferences.setValue(layoutsKey, layouts);
        preferences.remove(singleLayoutKey);
    }
    // Before the old module's windows go.
    connect(&document, &Document::changing, this, [this](ChangeSet what) {
        if (what.testFlag(Change::Game)) {
            store();
            m_shown.reset();
        }
    });
    connect(&editor, &Editor::workspaceChanged, this, [this] {
        if (m_shown)
            show();
    });
}

QString Layouts::Occasion::key() const
{
    constexpr std::array names{"review "_L1, "play "_L1, "edit "_L1};
    return names.at(qToUnderlying(workspace)) + module;
}

void Layouts::store()
{
    if (!m_shown)
        return;
    m_docks->bringBack();
    Preferences preferences;
    QVariantMap layouts = preferences.value(layoutsKey).toMap();
    // A module that is new to us starts with the layout that was used last.
    for (const Occasion& occasion : {*m_shown, Occasion{{}, m_shown->workspace}})
        layouts.insert(occasion.key(), m_window->saveState());
    preferences.setValue(layoutsKey, layouts);
}

void Layouts::show()
{
    store();
    const Occasion wanted{m_document->game()->module->name(), m_editor->workspace()};
    m_shown = wanted;
    const QVariantMap layouts = Preferences().value(layoutsKey).toMap();
    // A stored layout leaves the panels that it does not name as they are.
    m_docks->gather();
    if (!m_window->restoreState(
            layouts.value(wanted.key(), layouts.value(Occasion{{}, wanted.workspace}.key())).toByteArray()))
        arrangeAsAtFirst();
    emit shown();
}

void Layouts::reset()
{
    m_docks->gather();
    arrangeAsAtFirst();
    emit shown();
}

void Layouts::arrangeAsAtFirst()
{
    const auto dock = [this](const char* name) { return m_docks->named(name); };
    const int line = m_window->fontMetrics().height();
    const bool edits = m_editor->workspace() == Workspace::Edit;
    m_window->addDockWidget(Qt::BottomDockWidgetArea, dock("warningsDock"));
    QList shown{dock("stepsDock")};
    if (edits)
        shown += {dock("piecesDock"), dock("moduleDock"), dock("inspectorDock")};

    // A small window has room for one panel at a time.
    const bool isRoomy = m_window->width() >= 60 * line && m_window->height() >= 34 * line;
    if (isRoomy) {
        m_window->addDockWidget(Qt::LeftDockWidgetArea, dock("piecesDock"));
        m_window->tabifyDockWidget(dock("piecesDock"), dock("moduleDock"));
        m_window->addDockWidget(Qt::LeftDockWidgetArea, dock("overviewDock"));
        m_window->addDockWidget(Qt::RightDockWidgetArea, dock("stepsDock"));
    }
    if (isRoomy && edits)
        shown += {dock("overviewDock"), dock("gameDock"), dock("differencesDock")};
    std::ranges::for_each(shown, &QWidget::show);
    dock("piecesDock")->raise();
    dock(edits ? "inspectorDock" : "stepsDock")->raise();
    if (!isRoomy) {
        m_window->resizeDocks({dock("stepsDock")}, {m_window->width() * 2 / 5}, Qt::Horizontal);
        return;
    }
    const int recordWidth = std::clamp(m_window->width() * 21 / 100, 16 * line, 24 * line);
    m_window->resizeDocks({dock("stepsDock")}, {edits ? 22 * line : recordWidth}, Qt::Horizontal);
    if (!edits)
        return;
    m_window->resizeDocks({dock("piecesDock")}, {16 * line}, Qt::Horizontal);
    m_window->resizeDocks(
        {dock("piecesDock"), dock("overviewDock"), dock("inspectorDock"), dock("stepsDock")},
        {4000, 1000, 2000, 1100}, Qt::Vertical);
}

} // namespace hexlens
