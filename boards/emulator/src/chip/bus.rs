//! The address space: memory and the peripherals that the board uses, over `rp2040_emu`'s others.

use anyhow::{Error, Result, anyhow, ensure};
use oorandom::Rand32;
use rp2040_emu::bus::ppb::Ppb;
use rp2040_emu::core::{CoreBus, Nvic};

use super::rom;
use super::spi::{self, Spi};
use crate::parts::flash::{self, Flash};
use crate::parts::watchdog::Watchdog;
use crate::parts::{Shield, pin};
use crate::time::{Cycles, MICROSECOND, SYSTEM_HZ};

pub const FLASH: u32 = 0x1000_0000;
pub const RAM: u32 = 0x2000_0000;
pub const RAM_SIZE: usize = 264 << 10;

const SSI: u32 = 0x1800_0000;
const CLOCKS: u32 = 0x4000_8000;
const RESETS: u32 = 0x4000_c000;
const IO_BANK: u32 = 0x4001_4000;
const PLL_SYS: u32 = 0x4002_8000;
const PLL_USB: u32 = 0x4002_c000;
const SPI1: u32 = 0x4004_0000;
const PWM: u32 = 0x4005_0000;
const TIMER: u32 = 0x4005_4000;
const WATCHDOG: u32 = 0x4005_8000;
const ROSC: u32 = 0x4006_0000;
const SIO: u32 = 0xd000_0000;
const SYSTEM_CONTROL: u32 = 0xe000_c000;

const FUNCTION_SPI: u32 = 1;
const FUNCTION_PWM: u32 = 4;
const FUNCTION_SIO: u32 = 5;
const CRYSTAL_HZ: u64 = 12_000_000;
/// Wait states of the bridge to the peripherals.
const BRIDGE_READ: Cycles = 2;
const BRIDGE_WRITE: Cycles = 3;
/// After this many looks at the timer with nothing done between, each further one skips time.
const POLLS_BEFORE_SKIPPING: u32 = 12;
const SKIP: Cycles = 100 * MICROSECOND;

/// All that changes once the firmware has started.
#[derive(Clone)]
pub struct Hardware {
    pub now: Cycles,
    pub ram: Vec<u8>,
    pub flash: Flash,
    pub shield: Shield,
    pub watchdog: Watchdog,
    /// Whether the flash can be read as memory.
    pub is_flash_mapped: bool,
    pub wants_restart: bool,
    pub idle_polls: u32,
    /// The firmware has looked at the touch chip, since this was cleared.
    pub has_read_input: bool,
    spi: Spi,
    pwm: [u32; 41],
    ring_oscillator: Rand32,
    started_at: Cycles,
    /// A bit for each GPIO that software drives.
    software_pins: u32,
    is_spi_checked: bool,
}

impl Hardware {
    pub fn new(flash: Flash, shield: Shield, now: Cycles, seed: u64) -> Self {
        let mut junk = Rand32::new(seed);
        Self {
            now,
            ram: (0..RAM_SIZE).map(|_| junk.rand_u32() as u8).collect(),
            flash,
            shield,
            watchdog: Watchdog::default(),
            is_flash_mapped: false,
            wants_restart: false,
            idle_polls: 0,
            has_read_input: false,
            spi: Spi::default(),
            pwm: std::array::from_fn(|index| if index % 5 == 4 { 0xffff } else { 0 }),
            ring_oscillator: junk,
            started_at: now,
            software_pins: 0,
            is_spi_checked: false,
        }
    }
}

pub struct Bus {
    pub hardware: Hardware,
    /// The first thing that a real board would not have taken.
    pub violation: Option<Error>,
    rest: rp2040_emu::Bus,
}

impl Bus {
    pub fn new(hardware: Hardware) -> Self {
        let mut rest = rp2040_emu::Bus::new();
        // The system clock's divider starts at 1.0. The crate has the RP2350's form of that.
        rest.write32(CLOCKS + 0x40, 0x100);
        Self { hardware, violation: None, rest }
    }

    /// From 0 for dark to 1.
    pub fn backlight(&mut self) -> f64 {
        match self.function_of(pin::BACKLIGHT) {
            FUNCTION_PWM if !self.is_in_reset(14) => {
                // GPIO 13 is output B of slice 6.
                duty_of_output_b(std::array::from_fn(|index| self.hardware.pwm[6 * 5 + index]))
            }
            FUNCTION_SIO => f64::from(!self.hardware.shield.is_low(pin::BACKLIGHT)),
            _ => 0.0,
        }
    }

    fn function_of(&mut self, pin: u32) -> u32 {
        self.rest.read32(IO_BANK + 8 * pin + 4) & 0x1f
    }

    fn is_in_reset(&mut self, peripheral: u32) -> bool {
        self.rest.read32(RESETS) >> peripheral & 1 == 1
    }

    #[inline]
    fn note<T: Default>(&mut self, outcome: Result<T>) -> T {
        outcome.unwrap_or_else(|error| {
            self.violation.get_or_insert(error);
            T::default()
        })
    }

    /// All times assume these clocks.
    fn check_spi_setup(&mut self) -> Result<()> {
        let mut read = |address| u64::from(self.rest.read32(address));
        let (reference, feedback, post) = (read(PLL_SYS) & 0x3f, read(PLL_SYS + 8), read(PLL_SYS + 12));
        let hz = (CRYSTAL_HZ * feedback).checked_div(reference * (post >> 16 & 7) * (post >> 12 & 7));
        let runs_from_pll = read(CLOCKS + 0x3c) & 0xe1 == 1 && read(CLOCKS + 0x40) == 0x100;
        ensure!(runs_from_pll && hz == Some(SYSTEM_HZ), "the system clock is not 125 MHz");
        ensure!(read(CLOCKS + 0x48) & 0x8c0 == 0x800, "the peripheral clock is not the system clock");
        ensure!(self.hardware.watchdog.ticks_each_microsecond(), "the timer does not count microseconds");
        ensure!(!self.is_in_reset(17), "SPI1 is held in reset");
        ensure!(pin::SPI.iter().all(|&pin| self.function_of(pin) == FUNCTION_SPI), "SPI1 lacks a pin");
        Ok(())
    }

    #[inline]
    fn send(&mut self, frame: u16) -> Result<()> {
        if !std::mem::replace(&mut self.hardware.is_spi_checked, true) {
            self.check_spi_setup()?;
        }
        let hardware = &mut self.hardware;
        hardware.has_read_input |= hardware.shield.is_low(pin::TOUCH_SELECT);
        hardware.idle_polls = 0;
        hardware.now += hardware.spi.send(frame, &mut hardware.shield, hardware.now)?;
        Ok(())
    }

    fn drive_pins(&mut self) {
        let low = !self.rest.read32(SIO + 0x10) & self.rest.read32(SIO + 0x20) & self.hardware.software_pins;
        let Hardware { shield, spi, now, .. } = &mut self.hardware;
        let outcome = shield.set_low_pins(low, spi.is_sending(), *now);
        self.note(outcome);
    }

    #[inline(always)]
    fn read<const N: usize>(&mut self, address: u32) -> [u8; N] {
        let (memory, offset) = match address >> 24 {
            0x20 => (&self.hardware.ram[..], address - RAM),
            0x10..=0x13 if self.hardware.is_flash_mapped => {
                (self.hardware.flash.bytes(), address % flash::SIZE as u32)
            }
            _ => (&[][..], 0),
        };
        if let Some(bytes) = memory.get(offset as usize..).and_then(<[u8]>::first_chunk) {
            return *bytes;
        }
        let word = self.read_register(address & !3) >> (8 * (address & 3));
        std::array::from_fn(|index| word.to_le_bytes()[index])
    }

    #[inline(always)]
    fn write<const N: usize>(&mut self, address: u32, bytes: [u8; N]) {
        let memory = self.hardware.ram.get_mut(address.wrapping_sub(RAM) as usize..);
        match memory.and_then(<[u8]>::first_chunk_mut) {
            Some(place) => *place = bytes,
            // A narrow write to a register is repeated across the word.
            None => {
                self.write_register(address & !3, u32::from_le_bytes(std::array::from_fn(|i| bytes[i % N])))
            }
        }
    }

    fn read_register(&mut self, address: u32) -> u32 {
        let hardware = &mut self.hardware;
        hardware.now += if address >> 28 == 4 { BRIDGE_READ } else { 0 };
        match (address & !0x3fff, address & 0xfff) {
            (SPI1, offset) => hardware.spi.read(offset),
            (TIMER, offset @ (0x08 | 0x0c | 0x24 | 0x28)) => {
                hardware.idle_polls += 1;
                hardware.now += if hardware.idle_polls > POLLS_BEFORE_SKIPPING { SKIP } else { 0 };
                let count = (hardware.now - hardware.started_at) / MICROSECOND;
                (if matches!(offset, 0x08 | 0x24) { count >> 32 } else { count }) as u32
            }
            (SIO, 0x04) => {
                hardware.has_read_input = true;
                !(u32::from(hardware.shield.touch.signals_pen(hardware.now)) << pin::PEN)
            }
            (WATCHDOG, offset) => hardware.watchdog.read(offset),
            (PWM, offset) => hardware.pwm.get(offset as usize / 4).copied().unwrap_or(0),
            (ROSC, 0x1c) => hardware.ring_oscillator.rand_u32() & 1,
            // Locked.
            (PLL_SYS | PLL_USB, 0) => self.rest.read32(address) | 1 << 31,
            // Idle, and the flash says that it is in quad mode.
            (SSI, 0x28) => 0x0e,
            (SSI, 0x60) => 0x02,
            (SSI, _) => 0,
            (0, _) => rom::word(address),
            _ if (FLASH..0x1400_0000).contains(&address) => {
                self.note(Err(anyhow!("the flash is read at {address:#x} while it is not mapped")))
            }
            _ => self.rest.read32(address),
        }
    }

    fn write_register(&mut self, address: u32, value: u32) {
        let hardware = &mut self.hardware;
        hardware.now += if address >> 28 == 4 { BRIDGE_WRITE } else { 0 };
        let applied_to =
            |old: u32| [value, old ^ value, old | value, old & !value][address as usize >> 12 & 3];
        match (address & !0x3fff, address & 0xfff) {
            (SPI1, spi::DATA) => {
                let outcome = self.send(value as u16);
                self.note(outcome);
            }
            (SPI1, offset) => {
                let value = applied_to(hardware.spi.read(offset));
                hardware.spi.configure(offset, value);
            }
            (WATCHDOG, offset) => {
                hardware.watchdog.write(offset, applied_to(hardware.watchdog.read(offset)), hardware.now)
            }
            (PWM, offset) => {
                if let Some(register) = hardware.pwm.get_mut(offset as usize / 4) {
                    *register = applied_to(*register);
                }
            }
            (SSI, 0x08) => hardware.is_flash_mapped = value & 1 == 1,
            (SSI, _) => {}
            (SYSTEM_CONTROL, 0xd0c) if value == 0x05fa_0004 => hardware.wants_restart = true,
            (SIO, 0x10..=0x2c) => {
                self.rest.write32(address, value);
                self.drive_pins();
            }
            (IO_BANK, _) => {
                self.rest.write32(address, value);
                self.hardware.software_pins =
                    (0..30).map(|pin| u32::from(self.function_of(pin) == FUNCTION_SIO) << pin).sum();
                self.drive_pins();
            }
            _ => self.rest.write32(address, value),
        }
    }
}

/// The share of the time that a PWM slice's second output is high.
pub(crate) fn duty_of_output_b([control, _divider, _count, compare, top]: [u32; 5]) -> f64 {
    let duty = (f64::from(compare >> 16) / f64::from((top & 0xffff) + 1)).min(1.0);
    let (is_running, is_inverted) = (control & 1 != 0, control & 8 != 0);
    if is_running { if is_inverted { 1.0 - duty } else { duty } } else { 0.0 }
}

impl CoreBus for Bus {
    #[inline(always)]
    fn read8(&mut self, address: u32) -> u8 {
        u8::from_le_bytes(self.read(address))
    }

    #[inline(always)]
    fn read16(&mut self, address: u32) -> u16 {
        u16::from_le_bytes(self.read(address))
    }

    #[inline(always)]
    fn read32(&mut self, address: u32) -> u32 {
        u32::from_le_bytes(self.read(address))
    }

    #[inline(always)]
    fn write8(&mut self, address: u32, value: u8) {
        self.write(address, [value]);
    }

    #[inline(always)]
    fn write16(&mut self, address: u32, value: u16) {
        self.write(address, value.to_le_bytes());
    }

    #[inline(always)]
    fn write32(&mut self, address: u32, value: u32) {
        self.write(address, value.to_le_bytes());
    }

    fn set_active_pc(&mut self, _pc: u32) {}

    fn bus_fault(&self) -> bool {
        CoreBus::bus_fault(&self.rest)
    }

    fn bus_fault_addr(&self) -> u32 {
        CoreBus::bus_fault_addr(&self.rest)
    }

    fn clear_bus_fault(&mut self) {
        CoreBus::clear_bus_fault(&mut self.rest);
    }

    fn ppb(&self, core: usize) -> &Ppb {
        CoreBus::ppb(&self.rest, core)
    }

    fn ppb_mut(&mut self, core: usize) -> &mut Ppb {
        CoreBus::ppb_mut(&mut self.rest, core)
    }

    fn nvic(&self, core: usize) -> &Nvic {
        CoreBus::nvic(&self.rest, core)
    }

    fn nvic_mut(&mut self, core: usize) -> &mut Nvic {
        CoreBus::nvic_mut(&mut self.rest, core)
    }

    fn active_core(&self) -> usize {
        0
    }

    fn event_flag(&self, _core: usize) -> bool {
        true
    }

    fn consume_event_flag(&mut self, _core: usize) -> bool {
        true
    }

    fn set_wfe_waiting(&mut self, _core: usize, _is_waiting: bool) {}

    fn signal_sev(&mut self) {}
}
