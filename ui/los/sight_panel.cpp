#include "ui/los/sight_panel.h"

#include "core/vasl/los/end_text.h"
#include "ui/los/magnifier.h"
#include "ui/los/side_view.h"
#include "ui/widgets/controls.h"

#include <QCheckBox>
#include <QClipboard>
#include <QComboBox>
#include <QGuiApplication>
#include <QListWidget>
#include <QPushButton>
#include <QSpinBox>

namespace hexlens {
namespace {

QString levelTitle(const los::Battlefield& field, const los::End& end)
{
    using Kind = los::LocationKind;
    QString level = Tr::tr("Level %1").arg(los::heightOf(field, end));
    switch (end.location.kind) {
    case Kind::Upper: return Tr::tr("%1 · upper floor").arg(level);
    case Kind::Bypass: return Tr::tr("%1 · bypass").arg(level);
    case Kind::Imagined: return level;
    default: return u"%1 · %2"_s.arg(level, field.map().terrain(los::terrainOf(field, end)).name);
    }
}

/// The hex's own locations, highest first, with a little room above them.
QList<los::End> levelChoices(const los::Battlefield& field, const los::End& chosen)
{
    if (chosen.isBypass())
        return {chosen};
    QList<los::End> choices;
    for (const los::Location& location : field.stackOf(chosen.hex))
        choices.prepend({chosen.hex, location});
    for (int extra = 0; extra < 2; ++extra) {
        if (const los::End above = los::endAbove(field, choices.first()); above != choices.first())
            choices.prepend(above);
    }
    if (!choices.contains(chosen))
        choices.insert(chosen.location.level < 0 ? choices.size() : 0, chosen);
    return choices;
}

} // namespace

SightPanel::SightPanel(const Desk& desk, Sights& sights, QAction* visibility)
    : m_desk(desk),
      m_sights(&sights),
      m_verdict(plainLabel()),
      m_details(plainLabel()),
      m_from{new QLineEdit, new QComboBox},
      m_to{new QLineEdit, new QComboBox},
      m_pictures(new QWidget),
      m_listBox(new QWidget),
      m_listTitle(plainLabel()),
      m_list(new QListWidget)
{
    m_verdict->setObjectName("sightVerdict"_L1);
    m_verdict->setAutoFillBackground(true);
    m_verdict->setMargin(5);
    m_verdict->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    QFont large = font();
    large.setBold(true);
    large.setPointSizeF(large.pointSizeF() * 1.2);
    m_verdict->setFont(large);
    m_details->setObjectName("sightDetails"_L1);
    m_details->setWordWrap(true);
    m_details->setAlignment(Qt::AlignTop);
    m_details->setMinimumHeight(4 * fontMetrics().lineSpacing()); // so that the pictures seldom jump
    m_details->setTextInteractionFlags(Qt::TextSelectableByMouse);
    m_list->setObjectName("sightList"_L1);
    m_list->setAccessibleName(tr("Lines"));
    m_list->setUniformItemSizes(true);
    m_listTitle->setWordWrap(true);

    auto* ends = new QGridLayout;
    addEndRow(ends, m_from, tr("Fr&om"), "sightFrom");
    addEndRow(ends, m_to, tr("To"), "sightTo");
    auto* pictures = new QHBoxLayout(m_pictures);
    pictures->setContentsMargins({});
    pictures->addWidget(new Magnifier(*desk.panes, sights));
    pictures->addWidget(new SideView(sights));
    QVBoxLayout* list = tightColumn(m_listBox);
    list->addWidget(m_listTitle);
    list->addWidget(m_list);
    auto* column = new QVBoxLayout(this);
    column->addWidget(m_verdict);
    column->addLayout(ends);
    column->addWidget(m_details);
    column->addWidget(m_pictures);
    column->addStretch(1);
    column->addWidget(m_listBox, 2);
    column->addLayout(makeButtons());
    column->addWidget(makeOptions(visibility));

    connect(&sights, &Sights::changed, this, &SightPanel::refresh);
    connect(&sights.terrain(), &TerrainModel::mapChanged, this, [this] { showFindings({}, {}); });
    connect(desk.panes, &MapPanes::changed, this, [this](ChangeSet what) {
        if (what.testFlag(Change::Map))
            showFindings({}, {});
    });
    connect(m_list, &QListWidget::itemActivated, this, [this](const QListWidgetItem* item) {
        if (m_findings.isEmpty())
            m_sights->takeUp(m_list->row(item));
    });
    connect(m_list, &QListWidget::currentRowChanged, this, [this](int row) {
        if (row < 0 || row >= m_findings.size())
            return;
        const los::Line line = m_findings[row].line;
        m_sights->look(line.from, line.to);
        bringLineIntoSight();
    });
    refresh();
}

void SightPanel::addEndRow(QGridLayout* grid, EndFields& fields, const QString& title, const char* name)
{
    QLabel* label = plainLabel(title);
    label->setBuddy(fields.name);
    fields.name->setObjectName(QLatin1StringView(name));
    fields.name->setMaximumWidth(fontMetrics().horizontalAdvance(u"00WW0/WW0/W00"_s));
    fields.name->setToolTip(tr(
        "A hex such as C3, perhaps with a level (C3@1, C3@roof) or a vertex by its three hexes (C3/D2/D3)"));
    fields.level->setObjectName(fields.name->objectName() + "Level"_L1);
    fields.level->setAccessibleName(&fields == &m_from ? tr("Level of the firer")
                                                       : tr("Level of the target"));
    fields.level->setToolTip(&fields == &m_from ? tr("On the board: Ctrl+Up and Ctrl+Down")
                                                : tr("On the board: Up and Down"));
    fields.level->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    const int row = &fields == &m_from ? 0 : 1;
    grid->addWidget(label, row, 0);
    grid->addWidget(fields.name, row, 1);
    grid->addWidget(fields.level, row, 2);
    grid->setColumnStretch(2, 1);
    connect(fields.name, &QLineEdit::returnPressed, this, &SightPanel::useTypedEnds);
    connect(fields.level, &QComboBox::activated, this, [this] {
        m_sights->look(m_from.choices[m_from.level->currentIndex()],
                       m_to.choices[m_to.level->currentIndex()]);
    });
}

QLayout* SightPanel::makeButtons()
{
    auto* grid = new QGridLayout;
    const auto add = [&](const char* name, const QString& text, const QString& tip,
                         const std::function<void()>& run) {
        auto* button = new QPushButton(text);
        button->setObjectName(QLatin1StringView(name));
        button->setToolTip(tip);
        connect(button, &QPushButton::clicked, this, run);
        grid->addWidget(button, grid->count() / 2, grid->count() % 2);
        return button;
    };
    m_lineButtons = {add("pinSight", tr("Pin"),
                         tr("Keep the line on the board and in exported pictures (Enter)"),
                         [this] { m_sights->pin(); }),
                     add("copySight", tr("Copy"), tr("Copy the answer as text"),
                         [this] {
                             if (const std::optional<Sights::Line>& line = m_sights->current())
                                 QGuiApplication::clipboard()->setText(m_sights->textOf(*line));
                         }),
                     add("recordSight", tr("Add to Log"),
                         tr("Put the line in the log, as the module's own thread"), [this] { record(); })};
    add("clearSights", tr("Clear"), tr("Take all lines off the board"), [this] {
        m_sights->unpinAll();
        m_sights->clear();
        showFindings({}, {});
    });
    return grid;
}

QWidget* SightPanel::makeOptions(QAction* visibility)
{
    m_options = new QWidget;
    auto* shades = new QCheckBox(tr("Visibility map"));
    auto* night = new QCheckBox(tr("Night, NVR"));
    auto* range = new QSpinBox;
    shades->setToolTip(visibility->toolTip());
    night->setObjectName("night"_L1);
    range->setObjectName("nightRange"_L1);
    range->setAccessibleName(tr("Night visibility range"));
    range->setValue(3);
    range->setEnabled(false);
    auto* grid = new QGridLayout(m_options);
    grid->setContentsMargins({});
    grid->addWidget(shades, 0, 0, 1, 3);
    grid->addWidget(night, 1, 0);
    grid->addWidget(range, 1, 1);
    grid->setColumnStretch(2, 1);
    QLabel* key = plainLabel(tr("Dark hexes are blocked, and amber ones hindered. A building has a bar for "
                                "each floor, the lowest at the bottom: green is clear."));
    key->setWordWrap(true);
    key->hide();
    grid->addWidget(key, 2, 0, 1, 3);

    connect(visibility, &QAction::toggled, key, &QWidget::setVisible);
    connect(shades, &QCheckBox::clicked, visibility, &QAction::trigger);
    connect(visibility, &QAction::toggled, shades, &QCheckBox::setChecked);
    const auto setNight = [=, this] {
        range->setEnabled(night->isChecked());
        m_sights->terrain().setNightRange(night->isChecked() ? std::optional(range->value()) : std::nullopt);
    };
    connect(night, &QCheckBox::toggled, this, setNight);
    connect(range, &QSpinBox::valueChanged, this, setNight);
    const auto showNight = [=, this] {
        const std::optional<int> now = m_sights->terrain().nightRange();
        const QSignalBlocker quietBox(night);
        const QSignalBlocker quietRange(range);
        night->setChecked(now.has_value());
        range->setEnabled(now.has_value());
        range->setValue(now.value_or(range->value()));
    };
    connect(&m_sights->terrain(), &TerrainModel::nightChanged, this, showNight);
    showNight();
    return m_options;
}

void SightPanel::showFindings(const QString& title, const QList<Finding>& findings)
{
    m_findings = findings;
    m_list->clear();
    m_listTitle->setText(title);
    for (const Finding& finding : findings)
        m_list->addItem(finding.text);
    refresh();
}

void SightPanel::showList()
{
    if (m_findings.isEmpty()) {
        m_list->clear();
        m_listTitle->setText(tr("Pinned. Double-click one to take it up again."));
        for (const Sights::Line& line : m_sights->pinned()) {
            const SightMark mark = m_sights->markOf(line);
            m_list->addItem(u"%1 → %2"_s.arg(mark.sourceTag, mark.targetTag));
        }
    }
    m_listBox->setVisible(m_list->count() > 0);
}

QString SightPanel::hint() const
{
    const TerrainModel& terrain = m_sights->terrain();
    const MapDefinition* withBoards = m_desk.document->view()->module().vaslMap();
    if (m_sights->hasTerrain())
        return tr("Drag from a hex centre or a vertex to another, or type the ends. Up and Down change the "
                  "target's "
                  "level, and with Ctrl the firer's. Enter pins the line, and Escape clears it.");
    if (withBoards != nullptr && withBoards == m_desk.activePane().map() && !terrain.problem().isEmpty())
        return terrain.problem();
    const QString ruler = tr("Drag from one place to another, or type the ends, to measure the range.");
    return withBoards == nullptr || withBoards == m_desk.activePane().map()
               ? ruler
               : ruler + u"\n\n"_s
                     + tr("For true lines of sight, turn to the map \"%1\", whose board knows its terrain.")
                           .arg(withBoards->name);
}

void SightPanel::showEnd(EndFields& fields, const los::End& end)
{
    const std::shared_ptr<const los::Battlefield> field = m_sights->terrain().field();
    fields.name->setText(los::shownEndText(field->map(), end));
    fields.choices = levelChoices(*field, end);
    for (const los::End& choice : std::as_const(fields.choices))
        fields.level->addItem(levelTitle(*field, choice));
    fields.level->setCurrentIndex(toInt(fields.choices.indexOf(end)));
}

void SightPanel::showVerdict(const los::Explanation& line)
{
    const los::LosMap& map = *m_sights->terrain().map();
    const los::Trace& trace = line.trace;
    constexpr std::array inks{sightInk::clear, sightInk::hindered, sightInk::blocked, sightInk::unjudged};
    QPalette colours;
    colours.setColor(QPalette::Window, QColor(inks[qToUnderlying(trace.verdict())]).lighter(125));
    colours.setColor(QPalette::WindowText, Qt::black);
    m_verdict->setPalette(colours);
    m_verdict->setText((line.isMarginal ? tr("%1 (marginal) · range %2") : tr("%1 · range %2"))
                           .arg(los::verdictText(trace))
                           .arg(trace.range));
    QStringList lines{los::blockText(map, line)};
    for (const los::Hindrance& hindrance : trace.hindrances.all())
        lines.append(los::hindranceText(map, hindrance));
    lines.removeAll(QString());
    if (lines.isEmpty())
        lines.append(tr("Nothing blocks or hinders this line."));
    m_details->setText((lines + los::cautionsOf(map, line)).join(u'\n'));
    showEnd(m_from, line.from);
    showEnd(m_to, line.to);
}

void SightPanel::refresh()
{
    const std::optional<Sights::Line>& line = m_sights->current();
    const los::Explanation* sight = m_sights->explanation();
    const bool hasTerrain = m_sights->hasTerrain();
    for (const EndFields* fields : {&m_from, &m_to}) {
        fields->name->clear();
        fields->level->clear();
        fields->level->setVisible(hasTerrain);
        fields->level->setEnabled(sight != nullptr);
    }
    m_verdict->setPalette({});
    if (sight) {
        showVerdict(*sight);
    } else if (line) {
        const auto& measured = std::get<Measurement>(*line);
        m_verdict->setText(tr("Range %1").arg(measured.range));
        m_details->setText(measured.text());
        m_from.name->setText(measured.from);
        m_to.name->setText(measured.to);
    } else {
        m_verdict->setText(hasTerrain ? tr("Line of sight") : tr("Ruler"));
        m_details->setText(hint());
    }
    m_pictures->setVisible(sight != nullptr);
    m_options->setVisible(hasTerrain);
    for (QPushButton* button : std::as_const(m_lineButtons))
        button->setEnabled(line.has_value());
    showList();
}

void SightPanel::useTypedEnds()
{
    if (m_to.name->text().trimmed().isEmpty()) {
        m_to.name->setFocus();
        return;
    }
    if (const Result<void> drawn = m_sights->type(m_from.name->text(), m_to.name->text()); !drawn)
        m_details->setText(drawn.error().message);
    else
        bringLineIntoSight();
}

void SightPanel::bringLineIntoSight() const
{
    if (const std::optional<Sights::Line>& line = m_sights->current()) {
        const QLine shown = m_sights->markOf(*line).line;
        m_desk.activePane().view().bringIntoSight(QRect::span(shown.p1(), shown.p2()), shown.p1());
    }
}

void SightPanel::record()
{
    const Result<ThreadRecord> thread = m_sights->record();
    if (!thread) {
        m_desk.notice->say(thread.error().message);
        return;
    }
    QList<Order> orders{order::Record{thread->draw, tr("Line of sight")}};
    if (!thread->report.isEmpty())
        orders.append(order::Report{thread->report});
    m_desk.editor->edit(orders + QList<Order>{order::Record{thread->clear, tr("Line of sight")}});
    m_desk.tell(tr("The line is among the game's steps. Finish Turn writes the log to send."));
}

} // namespace hexlens
