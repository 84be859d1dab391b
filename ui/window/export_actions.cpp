#include "ui/window/export_actions.h"

#include "core/animation/animation.h"
#include "core/base/language.h"
#include "core/codec/result_file.h"
#include "core/queries/catalog.h"
#include "core/render/contact_sheet.h"
#include "ui/dialogs/file_dialogs.h"
#include "ui/dialogs/form_dialog.h"

#include <QCheckBox>
#include <QComboBox>
#include <QJsonDocument>
#include <QMenu>
#include <QSpinBox>

namespace hexlens {
namespace {

QSpinBox* spinBox(int least, int most, int value, const QString& unit = {})
{
    auto* box = new QSpinBox;
    box->setRange(least, most);
    box->setValue(value);
    box->setSuffix(unit);
    return box;
}

QCheckBox* checkBox(const QString& text, bool isChecked)
{
    auto* box = new QCheckBox(text);
    box->setChecked(isChecked);
    return box;
}

} // namespace

ExportActions::ExportActions(const Desk& desk, QMenu* menu) : QObject(desk.window), m_desk(desk)
{
    QAction* picture =
        desk.actions->add(menu, {"exportPicture", tr("Export a &Picture…"), {Qt::CTRL | Qt::Key_E}, "export"},
                          this, [this] { exportPicture(); });
    QAction* animation = desk.actions->add(menu, {"exportAnimation", tr("Export an A&nimation…")}, this,
                                           [this] { exportAnimation(); });
    QMenu* catalog = menu->addMenu(tr("Export the Ca&talogue"));
    desk.actions->add(catalog, {"exportSheet", tr("Pieces as a Contact &Sheet…")}, this,
                      [this] { exportCatalog(u".png"_s, tr("PNG pictures (*.png)")); });
    desk.actions->add(catalog, {"exportCsv", tr("Pieces as &CSV…")}, this,
                      [this] { exportCatalog(u".csv"_s, tr("Tables (*.csv)")); });
    desk.actions->add(catalog, {"exportJson", tr("Everything as &JSON…")}, this,
                      [this] { exportCatalog(u".json"_s, tr("JSON (*.json)")); });

    const auto enable = [=, this] {
        const Document& document = *m_desk.document;
        const bool hasMap = m_desk.activePane().map() != nullptr;
        picture->setEnabled(hasMap);
        animation->setEnabled(hasMap && document.stepCount() > 0);
        catalog->setEnabled(!document.game()->module->isStandIn());
    };
    connect(desk.panes, &MapPanes::changed, this, enable);
    enable();
}

void ExportActions::write(const QString& ending, const QString& filter, const Writer& writer)
{
    askWhereToWrite(m_desk.window, tr("Export"), filter, nameBeside(*m_desk.document->game(), ending),
                    [=, this](const QString& path) {
                        m_desk.task->start([=](const Progress& progress) { return writer(path, progress); },
                                           [=, this](const Result<void>& written) {
                                               if (written)
                                                   m_desk.tell(tr("Wrote %1").arg(path));
                                               else
                                                   m_desk.notice->say(written.error().message);
                                           });
                    });
}

ExportActions::PictureFields ExportActions::addPictureFields(FormDialog& dialog, bool isAnimation) const
{
    const Document& document = *m_desk.document;
    const Camera& camera = m_desk.activePane().view().camera();
    const QRect extent = m_desk.activePane().scene().extent;
    auto* area = dialog.add("area", tr("&Area:"), new QComboBox);
    area->addItem(tr("What the window shows"), camera.visibleArea().toRect() & extent);
    area->addItem(tr("The whole map"), extent);
    if (isAnimation)
        area->addItem(tr("Where the action is"), QRect());
    auto* zoom = dialog.add(
        "zoom", tr("&Zoom:"),
        spinBox(1, 800, qRound(100 * (isAnimation ? camera.zoom() : std::max(camera.zoom(), 1.0))), u"%"_s));
    // Animations are made to be published, so they tell no secret unless asked to.
    auto* asObserver = dialog.add(
        "asObserver", {},
        checkBox(tr("Show only what an &observer sees"), isAnimation || document.viewpoint() == Viewpoint{}));
    asObserver->setEnabled(document.viewpoint() != Viewpoint{});
    return {area, zoom, asObserver};
}

Viewpoint ExportActions::viewpointOf(const PictureFields& fields) const
{
    return fields.asObserver->isChecked() ? Viewpoint{} : m_desk.document->viewpoint();
}

ExportOptions ExportActions::optionsOf(const PictureFields& fields) const
{
    return {fields.area->currentData().toRect(), fields.zoom->value() / 100.0, std::nullopt,
            m_desk.activePane().view().overlays(), viewpointOf(fields).isReferee};
}

void ExportActions::exportPicture()
{
    auto* dialog = new FormDialog(tr("Export a picture"), tr("Export…"), m_desk.window);
    const PictureFields fields = addPictureFields(*dialog, false);
    dialog->ask([this, fields]() -> Result<void> {
        const Document& document = *m_desk.document;
        const GameView view(document.game()->timeline[document.step()].state, viewpointOf(fields));
        const Result<const MapDefinition*> map = view.findMap(m_desk.activePane().map()->numberedName());
        TRY(map);
        Scene layers;
        ExportOptions options = optionsOf(fields);
        for (const std::unique_ptr<MapLayer>& layer : m_desk.activePane().view().layers())
            layer->addToExport(layers, options.marks, view);
        write(u".png"_s, tr("PNG pictures (*.png)"),
              [view, map = *map, ground = layers.beneathPieces, options, images = document.images()](
                  const QString& path, const Progress& /*progress*/) -> Result<void> {
                  Scene scene = buildScene(view, *map, *images);
                  scene.beneathPieces.insert(scene.beneathPieces.begin(), ground.begin(), ground.end());
                  const Result<QImage> picture = renderScene(scene, *images, options);
                  TRY(picture);
                  return writePng(*picture, path);
              });
        return {};
    });
}

void ExportActions::exportAnimation()
{
    const Document& document = *m_desk.document;
    const int last = toInt(document.lastKnownStep());
    const int now = toInt(document.step());
    constexpr int usualLength = 50;
    auto* dialog = new FormDialog(tr("Export an animation"), tr("Export…"), m_desk.window);
    auto* from = dialog->add("from", tr("&From step:"),
                             spinBox(0, last, now < last ? now : std::max(last - usualLength, 0)));
    auto* to = dialog->add("to", tr("&To step:"), spinBox(0, last, from->value() + usualLength));
    auto* format = dialog->add("format", tr("For&mat:"), new QComboBox);
    format->addItem(tr("Animated GIF"), u".gif"_s);
    format->addItem(tr("Animated WebP"), u".webp"_s);
    format->addItem(tr("A new folder of PNG frames"), u"-frames"_s);
    auto* delay = dialog->add("delay", tr("Each &step lasts:"), spinBox(50, 60'000, 1200, tr(" ms")));
    const PictureFields fields = addPictureFields(*dialog, true);
    auto* skipsUndone = dialog->add("skipsUndone", {}, checkBox(tr("Skip &undone moves"), true));

    dialog->ask([=, this]() -> Result<void> {
        if (to->value() < from->value())
            return fail(tr("The last step must not come before the first."));
        const Document& shown = *m_desk.document;
        const AnimationOptions options{.from = from->value(),
                                       .to = to->value(),
                                       .viewpoint = viewpointOf(fields),
                                       .map = m_desk.activePane().map()->index,
                                       .picture = optionsOf(fields),
                                       .delay = std::chrono::milliseconds(delay->value()),
                                       .skipsUndone = skipsUndone->isChecked()};
        const QString ending = format->currentData().toString();
        write(ending, u"%1 (*%2)"_s.arg(format->currentText(), ending),
              [game = shown.game(), images = shown.images(),
               options](const QString& path, const Progress& progress) -> Result<void> {
                  const Result<AnimationSummary> written =
                      hexlens::exportAnimation(*game, *images, options, path, progress);
                  TRY(written);
                  return {};
              });
        return {};
    });
}

void ExportActions::exportCatalog(const QString& ending, const QString& filter)
{
    const Document& document = *m_desk.document;
    write("-catalogue"_L1 + ending, filter,
          [=, module = document.game()->module,
           images = document.images()](const QString& path, const Progress& /*progress*/) -> Result<void> {
              if (ending != ".png"_L1) {
                  const Untranslated asData;
                  const Catalog catalog = Catalog::of(module);
                  return writeResultFile(path, ending == ".csv"_L1
                                                   ? catalog.piecesCsv()
                                                   : QJsonDocument(catalog.toJson()).toJson());
              }
              const Catalog catalog = Catalog::of(module);
              const Result<QImage> sheet = renderContactSheet(catalog.view, catalog.slotPieces(), *images);
              TRY(sheet);
              return writePng(*sheet, path);
          });
}

} // namespace hexlens
