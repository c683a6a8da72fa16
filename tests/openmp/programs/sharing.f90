include 'checks.inc'

module kinds
  implicit none
  type bag
    integer :: count = 3
    real, allocatable :: items(:)
  end type
  integer :: own = 11
  !$omp threadprivate(own)
end module

subroutine regions(yes, three)
  use checks
  logical :: yes
  integer :: three, threads, count
  !$omp parallel num_threads(three)
  !$omp master
  threads = omp_get_num_threads()
  !$omp end master
  !$omp end parallel
  call check('num_threads', threads == 3)
  !$omp parallel if(.not. yes)
  threads = omp_get_num_threads() + omp_get_level()
  !$omp end parallel
  call check('if', threads == 2)
  !$omp parallel if(.not. yes) num_threads(three)
  threads = omp_get_num_threads()
  !$omp end parallel
  call check('if with num_threads', threads == 1)
  count = 0
  !$omp parallel proc_bind(spread) if(yes) reduction(+: count)
  count = count + 1
  !$omp end parallel
  call check('proc_bind', count == omp_get_max_threads())
  call omp_set_max_active_levels(2)
  count = 0
  !$omp parallel num_threads(2) reduction(+: count)
  !$omp parallel num_threads(2) reduction(+: count)
  count = count + three
  !$omp end parallel
  !$omp end parallel
  call check('nested', count == 12)
  call omp_set_max_active_levels(1)
end subroutine

subroutine privates(n, word)
  use checks
  use kinds
  integer :: n, i, scalar, fixed(4), automatic(n), both
  character(*) :: word
  real, allocatable :: heap(:), absent(:)
  integer, pointer :: link
  integer, target :: aim
  type(bag) :: sack
  logical :: sound
  scalar = 1; fixed = 2; automatic = 3; heap = [4., 5.]; sack%items = [6., 7.]; aim = 8
  link => aim; sound = .true.
  !$omp parallel firstprivate(scalar, fixed, automatic, heap, absent, sack, word, link) &
  !$omp& reduction(.and.: sound)
  sound = scalar == 1 .and. all(fixed == 2) .and. all(automatic == 3) .and. heap(2) == 5 &
    .and. .not. allocated(absent) .and. sack%items(2) == 7 .and. word == 'abc' .and. link == 8
  scalar = -1; fixed = -1; automatic = -1; heap = -1; sack%items = -1; word = 'xyz'
  nullify(link)
  !$omp end parallel
  call check('firstprivate copies', sound)
  call check('firstprivate keeps', scalar == 1 .and. all(fixed == 2) .and. all(automatic == 3) &
    .and. heap(1) == 4 .and. sack%items(1) == 6 .and. word == 'abc' .and. associated(link))
  !$omp parallel private(scalar, heap, sack) reduction(.and.: sound)
  scalar = omp_get_thread_num(); heap = scalar
  !$omp barrier
  sound = all(heap == omp_get_thread_num()) .and. size(heap) == 2 .and. sack%count == 3
  !$omp end parallel
  call check('private', sound .and. scalar == 1)
  both = 100
  !$omp parallel do firstprivate(both) lastprivate(both, heap) schedule(static, 1)
  do i = 1, n
    if (i == n) both = both + n
    heap = i
  end do
  call check('first and lastprivate', both == 100 + n .and. all(heap == n))
end subroutine

subroutine reductions(n)
  use checks
  integer :: n, i, total, largest, bits, table(3, 2), automatic(n)
  real(8) :: product
  complex :: turn
  logical :: found
  integer, allocatable :: bins(:)
  total = 5; largest = -1; bits = 0; product = 2; turn = (1, 0); found = .false.
  table = 1; automatic = 0; bins = [10, 20, 30]
  !$omp parallel do reduction(+: total, turn) reduction(max: largest) reduction(ieor: bits) &
  !$omp& reduction(*: product) reduction(.or.: found)
  do i = 1, n
    total = total + i; largest = max(largest, mod(7 * i, 31)); bits = ieor(bits, i)
    product = product * 2; turn = turn + (0, 1); found = found .or. i == 17
  end do
  call check('scalar reductions', total == 5 + n * (n + 1) / 2 .and. largest == 30 .and. bits == n &
    .and. product == 2d0**(n + 1) .and. turn == cmplx(1, n) .and. found)
  total = 0
  !$omp parallel
  !$omp do reduction(+: table, bins, automatic) schedule(dynamic)
  do i = 1, n
    table = table + 1; bins(1 + mod(i, 2)) = bins(1 + mod(i, 2)) + 1; automatic(i) = i
  end do
  !$omp single
  call check('array reductions', all(table == n + 1) .and. all(bins == [10 + n / 2, 20 + n / 2, 30]) &
    .and. sum(automatic) == n * (n + 1) / 2)
  !$omp end single
  !$omp do reduction(+: total)
  do i = 1, n
    total = total + 2
  end do
  !$omp end do nowait
  !$omp end parallel
  call check('reduction with nowait', total == 2 * n)
end subroutine

subroutine work()
  use checks
  use kinds
  integer :: total, last, runs, mine, chosen
  real, allocatable :: heap(:)
  logical :: sound
  total = 0; runs = 0; sound = .true.; own = 42
  !$omp parallel private(mine, heap) copyin(own) reduction(.and.: sound)
  sound = own == 42
  own = omp_get_thread_num()
  !$omp sections reduction(+: total) lastprivate(last)
  total = total + 1; last = 1
  !$omp section
  call dawdle()
  total = total + 10; last = 2
  !$omp section
  total = total + 100; last = 3
  !$omp end sections
  sound = sound .and. total == 111 .and. last == 3
  !$omp single
  call dawdle()
  mine = 77; heap = [1., 2., 3.]; runs = runs + 1
  !$omp end single copyprivate(mine, heap)
  sound = sound .and. mine == 77 .and. sum(heap) == 6
  !$omp single
  call dawdle()
  runs = runs + 1
  !$omp end single
  sound = sound .and. runs == 2
  !$omp masked filter(omp_get_num_threads() - 1)
  chosen = omp_get_thread_num()
  !$omp end masked
  !$omp barrier
  !$omp single
  runs = runs + 1
  !$omp end single nowait
  !$omp end parallel
  call check('sections, single, copyprivate and copyin', sound .and. runs == 3)
  call check('masked', chosen == omp_get_max_threads() - 1)
  !$omp parallel reduction(.and.: sound)
  sound = own == omp_get_thread_num()
  !$omp end parallel
  call check('threadprivate lasts', sound .and. own == 0)
end subroutine

subroutine rewritten(n, word)
  use checks
  integer :: n, i, squares(n), low, pool
  character(*) :: word
  character(3) :: seen
  common /block/ pool
  !$omp threadprivate(/block/)
  !$omp declare reduction(least: integer: omp_out = min(omp_out, omp_in)) initializer(omp_priv = 999)
  low = 500; pool = 6
  !$omp parallel copyin(/block/)
  !$omp workshare
  squares = [(i, i = 1, n)]**2
  !$omp end workshare
  !$omp do reduction(least: low)
  do i = 2, n
    low = min(low, squares(i) + pool)
  end do
  !$omp single
  !$omp task firstprivate(word) shared(seen)
  call dawdle()
  seen = word
  !$omp end task
  word = 'new'
  !$omp end single
  !$omp end parallel
  call check('workshare, a declared reduction and a common block', low == 10)
  call check('a task copies a string of assumed length', seen == 'abc')
end subroutine

subroutine exclusion(n)
  use checks
  integer :: n, i, plain, named, sum4, mask, top, ticket, taken(n), seen, swapped, flag, cargo, mirrored
  integer(1) :: byte
  integer(8) :: swaps
  real :: float
  real(8) :: double
  complex(8) :: wave, glimpse
  logical :: parity
  plain = 0; named = 0; sum4 = 0; mask = 0; top = 0; ticket = 0; taken = 0; byte = 0; float = 0
  double = 1; wave = 0; parity = .false.; swapped = 0; swaps = 0; mirrored = 5
  !$omp parallel do private(seen) reduction(+: swaps) schedule(static, 1)
  do i = 1, n
    !$omp critical
    seen = plain
    if (i < 4) call dawdle()
    plain = seen + 1
    !$omp end critical
    !$omp critical (name) hint(omp_sync_hint_contended)
    named = named + 2
    !$omp end critical (name)
    !$omp atomic
    sum4 = sum4 - i
    !$omp atomic
    mirrored = 9 - mirrored
    !$omp atomic release
    mask = ior(mask, ishft(1, mod(i, 8)))
    !$omp atomic seq_cst
    top = max(top, i)
    !$omp atomic
    byte = ieor(byte, 1_1)
    !$omp atomic relaxed
    float = float + 1
    !$omp atomic
    double = double * (-1d0)
    !$omp atomic
    wave = wave + (1d0, 2d0)
    !$omp atomic
    parity = parity .neqv. .true.
    !$omp atomic capture acq_rel
    ticket = ticket + 1
    seen = ticket
    !$omp end atomic
    taken(seen) = taken(seen) + 1
    !$omp atomic capture
    seen = swapped
    swapped = i
    !$omp end atomic
    swaps = swaps + seen
  end do
  call check('critical', plain == n .and. named == 2 * n)
  call check('integer atomics', sum4 == -n * (n + 1) / 2 .and. mask == 255 .and. top == n &
    .and. byte == 1 .and. parity .and. mirrored == 4)
  call check('float atomics', float == n .and. double == -1 .and. wave == cmplx(n, 2 * n, 8))
  call check('capture', all(taken == 1) .and. swaps + swapped == n * (n + 1) / 2)
  !$omp atomic capture
  seen = ticket
  ticket = ticket * 2
  !$omp end atomic
  call check('capture before', seen == n .and. ticket == 2 * n)
  !$omp atomic write
  wave = (3d0, 4d0)
  !$omp atomic read
  glimpse = wave
  call check('wide read and write', glimpse == (3d0, 4d0))
  flag = 0; cargo = 0
  !$omp parallel num_threads(2) private(seen)
  if (omp_get_thread_num() == 0) then
    cargo = 99
    !$omp flush
    !$omp atomic write release
    flag = 1
  else
    seen = 0
    do while (seen == 0)
      !$omp atomic read acquire
      seen = flag
    end do
    call check('release and acquire', cargo == 99)
  end if
  !$omp end parallel
end subroutine

program sharing
  use checks
  character(3) :: word = 'abc'
  call regions(.true., 3)
  call privates(13, word)
  call reductions(40)
  call work()
  call rewritten(9, word)
  call exclusion(2001)
  call report()
end program
