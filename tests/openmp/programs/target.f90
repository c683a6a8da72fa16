include 'checks.inc'

module shapes
  implicit none
  type body
    integer :: id
    real :: position(4)
    real, allocatable :: samples(:)
    integer :: tag
  end type
  type list
    integer :: length
    integer, allocatable :: items(:)
  end type
  !$omp declare mapper(whole: list :: l) map(tofrom: l%length, l%items)
  integer :: resident = 3, linked = 4
  integer, allocatable :: table(:)
  !$omp declare target(resident, table)
  !$omp declare target link(linked)
contains
  integer function scaled(x)
    !$omp declare target
    integer :: x
    scaled = x * resident
  end function
end module

! Whether the device has memory of its own, which the host fallback has not.
logical function is_apart()
  integer :: probe(1)
  probe = 0
  !$omp target map(to: probe)
  probe(1) = 1
  !$omp end target
  is_apart = probe(1) == 0
end function

subroutine maps(n, apart)
  use checks
  use shapes
  integer :: n, i, grid(4, 3), copied, result
  integer, allocatable :: heap(:), absent(:)
  type(body) :: ball
  ! libomptarget 22 never unmaps what a mapper has mapped, so that must not be on the stack.
  type(list), save :: bag
  logical :: apart
  copied = 5; heap = [(i, i = 1, n)]; grid = 1
  !$omp target map(from: result) map(tofrom: heap(3:5), grid(1:4, 2:2), absent)
  result = copied + 6; copied = 0
  do i = 3, 5
    heap(i) = -heap(i)
  end do
  grid(4, 2) = 9
  !$omp end target
  call check('scalars', result == 11 .and. copied == 5)
  call check('sections', all(heap(2:6) == [2, -3, -4, -5, 6]) .and. grid(4, 2) == 9 .and. sum(grid) == 20)
  ball = body(1, 2., [3., 4.], 5)
  !$omp target map(to: ball%id) map(tofrom: ball%position, ball%samples)
  ball%position(4) = ball%id + ball%samples(2); ball%samples(1) = 0
  !$omp end target
  call check('members', ball%position(4) == 5 .and. all(ball%samples == [0, 4]) .and. ball%tag == 5)
  !$omp target map(tofrom: ball%tag)
  ball%tag = ball%tag + 1
  !$omp end target
  call check('one member', ball%tag == 6)
  bag = list(2, [7, 8])
  !$omp target map(mapper(whole), tofrom: bag)
  bag%items(bag%length) = 1; bag%length = 9
  !$omp end target
  call check('mapper', bag%length == 9 .and. all(bag%items == [7, 1]))
  resident = 10; linked = 20
  !$omp target map(from: result) map(to: linked)
  result = scaled(2) + linked
  !$omp end target
  call check('declare target', result == merge(26, 40, apart))
  !$omp target update to(resident)
  !$omp target map(from: result)
  result = scaled(2)
  !$omp end target
  call check('update of a global', result == 20)
end subroutine

subroutine residence(yes, apart)
  use checks
  use iso_c_binding
  logical :: yes, apart
  integer, target :: cells(4)
  integer, allocatable, target :: heap(:)
  integer(c_intptr_t) :: places(3), inside(3)
  type(c_ptr) :: handle
  cells = 1; heap = [1, 2]
  !$omp target enter data map(to: cells)
  cells = 2
  !$omp target
  cells(1) = cells(2) + 10
  !$omp end target
  call check('enter data', cells(1) == merge(2, 12, apart))
  !$omp target update from(cells(1:1))
  call check('update', cells(1) == merge(11, 12, apart) .and. cells(2) == 2)
  !$omp target exit data map(from: cells) nowait
  !$omp taskwait
  call check('exit data', cells(2) == merge(1, 2, apart))
  !$omp target data map(to: cells) if(.not. yes)
  !$omp target if(.not. yes) map(to: cells)
  cells(3) = 7
  !$omp end target
  !$omp end target data
  call check('if', cells(3) == 7)
  !$omp target enter data map(to: cells)
  !$omp target data map(present, to: cells)
  cells(3) = 8
  !$omp target exit data map(delete: cells)
  !$omp end target data
  call check('present only at the start', cells(3) == 8)
  handle = c_loc(cells)
  !$omp target data map(tofrom: cells, heap)
  !$omp target map(from: inside)
  inside(1) = loc(cells); inside(2) = loc(heap); inside(3) = loc(cells)
  !$omp end target
  !$omp target data use_device_addr(cells, heap) use_device_ptr(handle)
  places = [loc(cells), loc(heap), transfer(handle, places(1))]
  !$omp target has_device_addr(cells)
  cells(4) = 44
  !$omp end target
  !$omp end target data
  !$omp end target data
  call check('device addresses', all(places == inside) .and. (places(1) /= loc(cells) .eqv. apart))
  call check('has_device_addr', cells(4) == 44)
end subroutine

! One construct maps a variable and asks for its device address.
subroutine addresses(yes, apart)
  use checks
  use iso_c_binding
  use shapes
  logical :: yes, apart
  integer, target :: cells(8), unmapped(2)
  integer, allocatable, target :: heap(:), absent(:)
  integer, pointer, save :: far(:)
  integer(c_intptr_t) :: places(4), inside(4), host(4)
  type(c_ptr) :: nothing
  ! flang gives it a mapper.
  type(c_ptr), save :: handle
  cells = 1; heap = [1, 2, 3]; allocate(far(2)); nothing = c_null_ptr
  handle = c_loc(heap)
  host = [loc(cells(3)), loc(heap), loc(far), loc(heap)]
  !$omp target data map(tofrom: cells(3:5), heap, far, handle) &
  !$omp& use_device_addr(cells, heap, far) use_device_ptr(handle)
  places = [loc(cells(3)), loc(heap), loc(far), transfer(handle, places(1))]
  !$omp end target data
  call check('mapped and used', all(places /= host .eqv. apart) .and. places(2) == places(4))
  call check('the host keeps its own', loc(heap) == host(2) .and. c_associated(handle, c_loc(heap)))
  !$omp target data map(tofrom: cells(3:5), heap, far)
  !$omp target map(from: inside) map(tofrom: cells(3:5))
  inside(1) = loc(cells(3)); inside(2) = loc(heap); inside(3) = loc(far); inside(4) = loc(heap)
  !$omp end target
  !$omp target data map(tofrom: cells(3:5), handle) device(0) &
  !$omp& use_device_addr(cells, heap, far) use_device_ptr(handle)
  places = [loc(cells(3)), loc(heap), loc(far), transfer(handle, places(1))]
  !$omp end target data
  call check('addresses of a section and a pointer', all(places == inside))
  !$omp target data use_device_addr(heap) use_device_ptr(handle) if(.not. yes)
  places(1:2) = [loc(heap), transfer(handle, places(1))]
  !$omp end target data
  call check('addresses under a false condition', all(places(1:2) == host(2)))
  !$omp end target data
  host(1) = loc(unmapped)
  !$omp target data use_device_addr(unmapped, absent) use_device_ptr(nothing)
  call check('unmapped', loc(unmapped) == host(1) .and. .not. (allocated(absent) .or. c_associated(nothing)))
  !$omp end target data
end subroutine

subroutine descriptors(n, slice)
  use checks
  use iso_c_binding
  use shapes
  type holder
    integer :: pad
    type(list) :: inner
  end type
  integer :: n, i, slice(:, :)
  type(holder) :: outer
  type(list), save :: many(2)
  type(c_ptr) :: memory
  !$omp target map(tofrom: slice(:, 2:n))
  slice(2, n) = 5
  !$omp end target
  call check('assumed shape', slice(2, n) == 5 .and. sum(slice) == 5)
  outer = holder(1, list(2, [3, 4]))
  !$omp target map(tofrom: outer%inner%items, outer%inner%length)
  outer%inner%items(2) = outer%inner%length
  !$omp end target
  call check('nested members', all(outer%inner%items == [3, 2]))
  many = [list(1, [1]), list(2, [1, 2])]
  !$omp target map(mapper(whole), tofrom: many)
  many(2)%items(2) = many(1)%items(1) + 6
  !$omp end target
  call check('mapper of an array', all(many(2)%items == [1, 7]))
  table = [1, 2, 3]
  !$omp target enter data map(always, to: table)
  !$omp target
  table(2) = 20
  !$omp end target
  !$omp target update from(table)
  call check('declare target allocatable', all(table == [1, 20, 3]))
  memory = transfer(4096_c_intptr_t, memory)
  !$omp target is_device_ptr(memory) map(from: i)
  i = transfer(memory, 0_c_intptr_t)
  !$omp end target
  call check('is_device_ptr', i == 4096)
end subroutine

subroutine kernels(n)
  use checks
  integer :: n, i, j, total, square(n, n), step(2), limit
  real(8) :: row(n)
  total = 1
  !$omp target teams distribute parallel do collapse(2) reduction(+: total) map(from: square) num_teams(2)
  do j = 1, n
    do i = 1, n
      square(i, j) = i * j; total = total + 1
    end do
  end do
  call check('teams distribute parallel do', total == 1 + n * n .and. sum(square) == (n * (n + 1) / 2)**2)
  !$omp target teams distribute map(from: row) map(to: square) private(total)
  do j = 1, n
    total = 0
    !$omp parallel do reduction(+: total)
    do i = 1, n
      total = total + square(i, j)
    end do
    row(j) = total
  end do
  call check('parallel in distribute', all(row == [(j * n * (n + 1) / 2, j = 1, n)]))
  total = 0
  !$omp target parallel do schedule(dynamic, 2) num_threads(3) map(tofrom: total)
  do i = 1, n
    !$omp critical
    total = total + i
    !$omp end critical
  end do
  call check('target parallel do', total == n * (n + 1) / 2)
  step = 0
  !$omp target map(tofrom: step) depend(out: step) nowait
  step(1) = 1
  !$omp end target
  !$omp target map(tofrom: step) depend(inout: step) nowait
  step(2) = step(1) + n
  !$omp end target
  !$omp target map(tofrom: step) depend(in: step) device(0)
  step(1) = step(2) + 1
  !$omp end target
  call check('depend and nowait', all(step == [n + 2, n + 1]))
  !$omp target thread_limit(1) map(from: limit)
  !$omp parallel
  limit = omp_get_num_threads()
  !$omp end parallel
  !$omp end target
  call check('thread_limit', limit == 1)
end subroutine

program target
  use checks
  interface
    subroutine descriptors(n, slice)
      integer :: n, slice(:, :)
    end subroutine
  end interface
  logical :: is_apart, apart
  integer :: plane(3, 4) = 0
  apart = is_apart()
  if (apart) print '(a)', 'on a device'
  call maps(8, apart)
  call residence(.true., apart)
  call addresses(.true., apart)
  call descriptors(3, plane)
  call kernels(12)
  call report()
end program
