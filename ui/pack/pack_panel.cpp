#include "ui/pack/pack_panel.h"

#include "core/gamepack/guessing/terrain_guess.h"
#include "core/operations/pack/examples.h"
#include "ui/dialogs/file_dialogs.h"
#include "ui/widgets/controls.h"
#include "ui/widgets/row_view.h"

#include <QCheckBox>
#include <QComboBox>
#include <QFileInfo>
#include <QPushButton>

namespace hexlens {
namespace {

template <typename Control>
Control* packControl(const char* name, const QString& text, const QString& tip)
{
    auto* control = new Control(text);
    control->setObjectName(QLatin1StringView(name));
    control->setToolTip(tip);
    return control;
}

QIcon swatchOf(const pack::TerrainKind& kind, bool isHexside)
{
    QPixmap swatch(14, 14);
    swatch.fill(Qt::transparent);
    QPainter painter(&swatch);
    painter.setBrush(kind.colour);
    painter.drawRect(isHexside ? QRect(0, 4, 13, 5) : QRect(0, 0, 13, 13));
    return swatch;
}

} // namespace

PackPanel::PackPanel(const Desk& desk, PackStore& store)
    : DocumentPanel(*desk.document, Change::State | Change::Selection),
      m_panes(desk.panes),
      m_store(&store),
      m_status(plainLabel()),
      m_create(packControl<QPushButton>("createPack", {}, tr("Write the pack's files from the module"))),
      m_choose(packControl<QPushButton>("choosePack", tr("Other Folder…"),
                                        tr("Use a pack that is not beside the module"))),
      m_showsTerrain(
          packControl<QCheckBox>("showTerrain", tr("Terrain"), tr("Lay the pack's terrain over the map"))),
      m_showsReach(packControl<QCheckBox>("showReach", tr("Reach"),
                                          tr("Costs for the selected unit. * must stop, ! is full"))),
      m_kinds(new QComboBox),
      m_paint(packControl<QPushButton>("paintTerrain", tr("Paint"),
                                       tr("Click or drag on the map; again to take it away. Shift keeps a "
                                          "hex's other terrain. Enter paints at the cross"))),
      m_undo(packControl<QPushButton>("undoPaint", tr("Undo"), tr("Take back the last stroke"))),
      m_guess(packControl<QPushButton>("guessTerrain", tr("Guess the Rest"),
                                       tr("Paint a few places of each kind, the usual one too. The others "
                                          "then get the terrain that they look like"))),
      m_controls(buildControls()),
      m_list(new RowView("packList", {tr("Pack"), tr("Says")}, 0))
{
    m_status->setObjectName("packStatus"_L1);
    m_status->setWordWrap(true);
    auto* files = new QHBoxLayout;
    files->addWidget(m_create);
    files->addWidget(m_choose);
    QVBoxLayout* column = tightColumn(this, 3);
    column->addWidget(m_status);
    column->addLayout(files);
    column->addWidget(m_controls);
    column->addWidget(m_list, 1);

    m_panes->addLayer([this](const MapPane& pane) { return std::make_unique<PackLayer>(m_marks, pane); });
    m_brush = m_panes->addTool([this](const MapPane& pane) { return makeBrush(pane); });
    connect(&store, &PackStore::changed, this, &PackPanel::onPackChanged);
    connect(m_create, &QPushButton::clicked, &store, &PackStore::create);
    connect(m_choose, &QPushButton::clicked, this, [this] {
        askForFolder(this, tr("Choose the Game Pack"),
                     [this](const QString& path) { m_store->choose(path); });
    });
    connect(m_panes, &MapPanes::toolInHandChanged, this, &PackPanel::updateMarks);
    // What is drawn belongs to one map and one position, and must not linger until the next survey.
    connect(m_panes, &MapPanes::changed, this, [this](ChangeSet what) {
        if (what.testAnyFlags(Change::State | Change::Map | Change::Selection)) {
            m_surveying.cancel();
            m_marks.reached.clear();
        }
        if (m_marks.ground && &m_marks.ground->map() != m_panes->active().map())
            showGround(nullptr);
        if (what.testFlag(Change::Map))
            refreshSoon();
    });
    onPackChanged();
}

QWidget* PackPanel::buildControls()
{
    m_showsTerrain->setChecked(true);
    m_showsReach->setChecked(true);
    m_paint->setCheckable(true);
    m_kinds->setObjectName("terrainKinds"_L1);
    m_kinds->setAccessibleName(tr("The terrain to paint"));
    auto* controls = new QWidget;
    auto* grid = new QGridLayout(controls);
    grid->setContentsMargins({});
    grid->addWidget(m_showsTerrain, 0, 0);
    grid->addWidget(m_showsReach, 0, 1, 1, 2);
    grid->addWidget(m_kinds, 1, 0);
    grid->addWidget(m_paint, 1, 1);
    grid->addWidget(m_undo, 1, 2);
    grid->addWidget(m_guess, 2, 0, 1, 3);
    grid->setColumnStretch(0, 1);
    connect(m_showsTerrain, &QCheckBox::toggled, this, &PackPanel::updateMarks);
    connect(m_showsReach, &QCheckBox::toggled, this, &PackPanel::updateMarks);
    connect(m_paint, &QPushButton::clicked, this, &PackPanel::takeBrush);
    connect(m_guess, &QPushButton::clicked, this, &PackPanel::guessTerrain);
    connect(m_undo, &QPushButton::clicked, m_store, &PackStore::undo);
    connect(m_kinds, &QComboBox::currentIndexChanged, this, &PackPanel::brushChanged);
    return controls;
}

std::unique_ptr<MapTool> PackPanel::makeBrush(const MapPane& pane)
{
    auto brush = std::make_unique<TerrainBrush>(pane, *m_store);
    const auto load = [this, brush = brush.get()] {
        brush->setGround(m_marks.ground);
        brush->setKind({m_kinds->currentText(), m_kinds->currentData().toBool()});
    };
    connect(this, &PackPanel::brushChanged, &pane.view(), load);
    load();
    return brush;
}

void PackPanel::setInSight(bool isInSight)
{
    m_isInSight = isInSight;
    if (isInSight)
        m_store->startReading();
    else
        takeBrush(false);
    updateMarks();
}

void PackPanel::takeBrush(bool takes)
{
    if (takes || m_panes->toolInHand() == m_brush)
        m_panes->takeTool(takes ? std::optional(m_brush) : std::nullopt);
    if (takes)
        m_panes->active().view().setFocus();
}

void PackPanel::guessTerrain()
{
    const pack::Ground::Pointer ground = m_marks.ground;
    const Result<QJsonObject> json = m_store->folder().readJson();
    if (!ground || !json)
        return;
    m_status->setText(tr("Reading the map's art…"));
    m_guessing.start(
        [ground, json = *json,
         view = document().view()](const Progress& progress) -> Result<pack::TerrainGuess> {
            ImageStore images(view->module().assets());
            const Result<pack::MapArt> art = pack::MapArt::of(*view, *ground, images);
            TRY(art);
            return pack::TerrainGuess::of(json, *ground, *art, progress);
        },
        [this, ground](const Result<pack::TerrainGuess>& guess) {
            if (!guess || guess->doubtful().isEmpty()) {
                m_status->setText(guess ? tr("First paint a few places of each kind, and of the usual one "
                                             "too. For hexsides that is \"none\".")
                                        : guess.error().message);
                return;
            }
            m_status->setText(QFileInfo(m_store->folder().path()).fileName());
            m_store->edit([&](const QJsonObject& pack) { return guess->appliedTo(pack, *ground); });
        });
}

Row PackPanel::doubtsRow(const pack::Ground& ground)
{
    const QList<pack::MapEntry>& maps = ground.pack().maps;
    const pack::MapEntry entry = maps.value(pack::indexOfName(maps, ground.map().name));
    Row row{.cells = {tr("Doubtful guesses"), tr("Paint these next")}, .startsExpanded = true};
    for (const QString& name : entry.doubtful) {
        const Result<pack::SpaceIndex> hex = ground.find(name.section(u'|', 0, 0), pack::Ground::Hints::None);
        const Result<pack::SpaceIndex> other = ground.find(name.section(u'|', -1), pack::Ground::Hints::None);
        if (!hex || !other)
            continue;
        const pack::Hexside* side = ground[*hex].sideTo(*other);
        const Place place{ground.map().index, (ground[*hex].centre + ground[*other].centre) / 2};
        row.children.push_back(
            {.cells = {name,
                       pack::terrainNames(side != nullptr ? side->terrain : ground[*hex].terrain).join(u'+')},
             .activate = [this, place] { document().reveal(place); }});
    }
    return row;
}

void PackPanel::updateMarks()
{
    const bool isPainting = m_panes->toolInHand() == m_brush;
    m_marks.showsTerrain = isPainting || (m_isInSight && m_showsTerrain->isChecked());
    m_marks.showsReach = m_isInSight && m_showsReach->isChecked() && !isPainting;
    m_paint->setChecked(isPainting);
    m_panes->repaintViews();
}

void PackPanel::onPackChanged()
{
    const pack::Pack::Pointer& rules = m_store->pack();
    const QString& path = m_store->folder().path();
    const bool exists = rules != nullptr || !m_store->error().isEmpty();
    if (path.isEmpty())
        m_status->setText(tr("A game pack needs the game's module."));
    else if (!exists)
        m_status->setText(
            tr("This module has no game pack. A pack holds its rules, for an AI agent and the calculators."));
    else
        m_status->setText(m_store->isBuiltIn() ? tr("The sample's pack. Save a copy to change it.")
                                               : QFileInfo(path).fileName());
    m_status->setToolTip(plainToolTip(path));
    const QString update = exists ? tr("Update") : tr("Make a Pack");
    m_create->setText(m_store->isBuiltIn() ? tr("Save a Copy…") : update);
    m_create->setEnabled(!path.isEmpty());
    m_choose->setEnabled(!path.isEmpty());
    m_controls->setVisible(rules != nullptr);

    const QString chosen = m_kinds->currentText();
    m_kinds->clear();
    for (const bool isHexside : rules ? QList{false, true} : QList<bool>()) {
        for (const pack::TerrainKind& kind : isHexside ? rules->hexsides : rules->terrain)
            m_kinds->addItem(swatchOf(kind, isHexside), kind.name, isHexside);
    }
    if (rules && !rules->hexsides.isEmpty())
        m_kinds->addItem(pack::plainHexside, true);
    m_kinds->setCurrentIndex(std::max(m_kinds->findText(chosen), 0));
    m_paint->setEnabled(m_kinds->count() > 0 && !m_store->isBuiltIn());
    m_guess->setEnabled(m_paint->isEnabled());
    m_guessing.cancel();
    m_undo->setEnabled(m_store->canUndo());
    if (!m_paint->isEnabled())
        takeBrush(false);
    if (!rules)
        PackPanel::clear();
    m_checking.cancel();
    if (exists)
        m_checking.start(
            [folder = m_store->folder(), game = document().game()](const Progress& progress) {
                return checkRow(pack::checkPack(folder, *game, progress));
            },
            [this](Row row) {
                m_check = std::move(row);
                showRows();
            });
    refreshSoon();
}

void PackPanel::showGround(const pack::Ground::Pointer& ground)
{
    m_marks.ground = ground;
    emit brushChanged();
    m_panes->repaintViews();
}

void PackPanel::showRows()
{
    std::vector<Row> rows = m_rows;
    if (Row doubts = m_marks.ground ? doubtsRow(*m_marks.ground) : Row(); !doubts.children.empty())
        rows.insert(rows.begin(), std::move(doubts));
    if (m_check)
        rows.push_back(*m_check);
    m_list->setRows(std::move(rows));
}

void PackPanel::clear()
{
    m_surveying.cancel();
    m_rows.clear();
    m_marks.reached.clear();
    if (!m_store->pack())
        m_check.reset();
    showGround(nullptr);
    showRows();
}

void PackPanel::refresh()
{
    const MapDefinition* map = m_panes->active().map();
    if (map == nullptr || !m_store->pack())
        return;
    const std::shared_ptr<const BoardLayout> layout = document().view()->state().layouts.value(map->index);
    const bool isGroundKept =
        m_marks.ground && layout == m_layout && &m_marks.ground->pack() == m_store->pack().get();
    const PackLinks links{[this](const QString& cite) { emit ruleRequested(cite); },
                          [this](const PieceId& piece) {
                              document().reveal(piece);
                              document().select({piece});
                          }};
    const PackSurvey::Subject subject{document().game(),
                                      document().step(),
                                      document().viewpoint(),
                                      map->index,
                                      document().selection(),
                                      m_store->pack(),
                                      isGroundKept ? m_marks.ground : nullptr};
    m_surveying.start(
        [subject, links](const Progress& /*progress*/) { return PackSurvey::of(subject, links); },
        [this, layout](PackSurvey survey) {
            m_layout = layout;
            m_marks.reached = survey.reached;
            m_rows = std::move(survey.rows);
            showGround(survey.ground);
            showRows();
        });
}

} // namespace hexlens
